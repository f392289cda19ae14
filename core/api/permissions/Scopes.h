#pragma once

#include "core/config/ConfigEdit.h"
#include "core/config/ConfigNode.h"
#include "core/config/Settings.h"

#include <functional>

namespace wheelhouse::review {

using Edits = QList<ConfigEdit>;

/// A place in the config that can hold `tools` and `permissions`.
struct RuleScope
{
    ConfigNode node;
    QString agentId; ///< Empty if it holds for all agents.
};

/// The agent's entry, or with no id the top level and then `agents.defaults`. New settings go into the first.
QList<ConfigNode> scopesOf(const ConfigNode &root, const QString &agentId);
QList<RuleScope> everyScope(const ConfigNode &root);

/// What holds for every agent before its own entry is read.
PermissionSettings sharedPermissions(const ConfigNode &root);

ConfigEdit removalOf(const ConfigNode &node);
ConfigEdit appendTo(const ConfigNode &list, const QString &text);
Edits removalsFrom(const ConfigNode &list, const std::function<bool(const QString &)> &matches);

} // namespace wheelhouse::review
