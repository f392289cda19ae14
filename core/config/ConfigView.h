#pragma once

#include "core/config/ConfigNode.h"

namespace wheelhouse {

/// The value in the file's own spelling, with variables put in and secrets masked; else the default.
QJsonValue shownValueAt(const ConfigNode &root, const QStringList &keys);

/// The value in the shape of the schema, as a form edits it: `${NAME}` stays, and secrets are masked.
QJsonValue formValue(const ConfigNode &node);

} // namespace wheelhouse
