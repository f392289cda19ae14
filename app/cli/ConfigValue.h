#pragma once

#include "core/client/ApiClient.h"

#include <QJsonArray>

namespace wheelhouse {

/// The `{path, value}` that sets `path` to what a person typed: JSON5 or plain text. A setting that
/// holds text keeps it as typed, even if it reads as a number.
Result<QJsonObject> typedConfigEdit(const QStringList &path, const QString &text);

/// Text as it is, and all else as JSON.
QString configValueText(const QJsonValue &value);

/// Tells the warnings of a saved change's `Report` on standard error.
Result<> tellConfigWarnings(const Reply &report);

} // namespace wheelhouse
