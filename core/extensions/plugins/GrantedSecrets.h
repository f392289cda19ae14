#pragma once

#include <QStringList>

namespace wheelhouse {

/// What must be masked of a variable or header that a plugin is given: all of it and any password in it,
/// or nothing. To mask a folder, a region or a server's plain address would mangle ordinary text.
QStringList secretsInGrant(const QString &name, const QString &value);

} // namespace wheelhouse
