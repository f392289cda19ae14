#pragma once

#include "core/api/permissions/Scopes.h"
#include "core/config/LoadedConfig.h"
#include "core/policy/Policy.h"

#include <QJsonArray>

namespace wheelhouse::review {

/// The config with unsaved changes made to it. It is a value, so any thread may work on one.
class Draft
{
public:
    /// `saved` must have settings. `tools` are the names of the tools that exist.
    Draft(const LoadedConfig &saved, Locations locations, QStringList tools, PluginToolNames plugins);

    /// Makes each `Change` of docs/reviewing-permissions.md in turn, and stops at one that is refused.
    Result<> make(const QJsonArray &changes);
    /// Those that made a difference, each with a `summary`.
    const QJsonArray &changes() const { return m_changes; }

    Result<> edit(const Edits &edits);

    const ConfigDocument &document() const { return m_document; }
    /// Valid until the next edit.
    ConfigNode root() const { return m_document.root(); }
    const Settings &settings() const { return *m_settings; }
    const Locations &locations() const { return m_locations; }
    const QStringList &tools() const { return m_tools; }
    const PluginToolNames &plugins() const { return m_plugins; }

    /// With no id, what holds for all agents. An id must be that of an agent.
    PermissionSettings permissionsOf(const QString &agentId) const;
    /// Without grants.
    Policy policyOf(const QString &agentId) const;
    /// The name of the agent, or "all agents".
    QString nameOfScope(const QString &agentId) const;

private:
    Result<QString> makeOne(const QJsonObject &change);

    ConfigDocument m_document;
    std::shared_ptr<const Settings> m_settings;
    Locations m_locations;
    QStringList m_tools;
    PluginToolNames m_plugins;
    QJsonArray m_changes;
};

std::unexpected<Error> refusal(const QString &message);

} // namespace wheelhouse::review
