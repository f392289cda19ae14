#pragma once

#include "core/base/Result.h"

#include <QHash>

namespace wheelhouse {

using McpHeaders = QHash<QByteArray, QByteArray>; ///< Names are in lower case.

/// The `headers` of a server's entry in the config.
Result<McpHeaders> configuredHeaders(const QJsonObject &headers);

/// The parts of a request that the stateless protocol repeats as headers: the method, the name, and each
/// argument that the tool's schema marks with `x-mcp-header`.
McpHeaders mirroredHeaders(const QJsonObject &message, const QJsonObject &toolSchema);

/// Whether the schema's `x-mcp-header` marks are as the protocol demands.
bool hasValidHeaderMarks(const QJsonObject &toolSchema);

} // namespace wheelhouse
