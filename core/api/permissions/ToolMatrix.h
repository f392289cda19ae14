#pragma once

#include "core/api/permissions/Draft.h"

namespace wheelhouse::review {

/// A column for all agents and then one for each, with a cell for each of the draft's tools.
QJsonArray agentColumns(const Draft &draft);
/// The same for profiles, the user's own first.
QJsonArray profileColumns(const Draft &draft);

/// Gives the tool this decision by changing only that scope's own settings, and returns a summary.
/// If a setting elsewhere wins, the error names it.
Result<QString> setTool(Draft &draft, const QString &agentId, const QString &tool, Decision decision);

} // namespace wheelhouse::review
