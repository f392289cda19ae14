#pragma once

#include "core/base/Locations.h"
#include "core/config/Secrets.h"
#include "core/config/Settings.h"

namespace wheelhouse {

/// What the config means. A value that does not fit its field counts as absent.
Settings readSettings(const ConfigNode &root, const Locations &locations, const ResolvedSecrets &secrets,
                      const QList<ConfigIssue> &issues, const QStringList &includedFiles);

/// The workspace of an agent for which the config names none.
inline QString defaultWorkspace(const Locations &locations, const QString &agentId)
{
    return locations.inState(agentId == "main"_L1 ? u"workspace"_s : "workspace-"_L1 + agentId);
}

PluginSettings readPlugins(const ConfigNode &root, const Locations &locations,
                           const ResolvedSecrets &secrets);

/// A path of the config, made absolute against the config's folder.
QString configuredPath(const QString &path, const Locations &locations);

/// Folds the `tools` and `permissions` of one more scope in: the whole config, the defaults or an agent.
void addPermissions(PermissionSettings &permissions, const ConfigNode &scope);

/// The part of that which an `exec` section says about security and ask, in either spelling.
void addExecLevels(PermissionSettings &permissions, const ConfigNode &exec);

/// The mode that a `sandbox` section sets, in either spelling. One that cannot be read confines.
std::optional<SandboxMode> sandboxModeOf(const ConfigNode &sandbox);

} // namespace wheelhouse
