#pragma once

#include "core/api/permissions/PastCalls.h"

namespace wheelhouse::review {

/// Allow rules for commands that a person keeps allowing and that would still ask, the most useful first:
/// `[{agentId, pattern, count, risks}]`.
QJsonArray suggestRules(const QList<PastCall> &calls, Rehearsal &rehearsal, const Locations &locations);

} // namespace wheelhouse::review
