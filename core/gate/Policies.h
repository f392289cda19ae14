#pragma once

#include "core/config/Config.h"
#include "core/policy/Policy.h"
#include "core/store/GrantStore.h"

namespace wheelhouse {

/// Fails, with the remedy, if the config is unusable or has no such agent.
Result<AgentSettings> agentSettings(const Config &config, const QString &agentId);

/// Those of the grants that hold for the agent in that session.
QList<Grant> grantsFor(const QList<StoredGrant> &grants, const QString &agentId, const QString &sessionKey);

/// Each agent's policy as it stands now, rebuilt only after the config, the grants or the plugins have
/// changed.
class Policies
{
public:
    Policies(const Config &config, const GrantStore &grants, const PluginToolNames &plugins)
        : m_config(config)
        , m_store(grants)
        , m_livePlugins(plugins)
    {}

    /// With no session, grants that are for one session do not count.
    Result<Policy> of(const QString &agentId, const QString &sessionKey = {});

private:
    void forgetIfStale();

    const Config &m_config;
    const GrantStore &m_store;
    const PluginToolNames &m_livePlugins;
    PluginToolNames m_plugins;
    std::shared_ptr<const Settings> m_settings;
    qint64 m_revision = 0;
    qint64 m_nextExpiryMs = 0;
    QList<StoredGrant> m_grants;
    QSet<QString> m_sessionsWithGrants;
    QHash<std::pair<QString, QString>, Policy> m_cached;
};

} // namespace wheelhouse
