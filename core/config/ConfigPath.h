#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace wheelhouse {

/// Splits `agents.list[0].model` or `permissions.commands["cat a.txt"]` into keys.
Result<QStringList> parseConfigPath(const QString &path);

/// Text that `parseConfigPath` reads back as the same keys.
QString formatConfigPath(const QStringList &keys);

} // namespace wheelhouse
