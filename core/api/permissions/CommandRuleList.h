#pragma once

#include "core/api/permissions/Draft.h"

namespace wheelhouse::review {

/// A command rule as the config has it.
struct ListedRule
{
    PermissionRule rule;
    QString agentId; ///< Empty for all agents.
};

QList<ListedRule> commandRulesOf(const ConfigNode &root);

/// Whether an allow rule with this pattern leaves the choice of what code runs to the agent.
bool allowsAnyCode(const QString &pattern);

/// Changes the rule where it stands, or adds it. With no decision, removes it.
Edits commandRuleEdits(const ConfigNode &root, const QString &agentId, const QString &pattern,
                       std::optional<Decision> decision);

/// The same, made to the draft once the pattern has been checked. Returns a summary.
Result<QString> setCommandRule(Draft &draft, const QString &agentId, const QString &pattern,
                               std::optional<Decision> decision);

} // namespace wheelhouse::review
