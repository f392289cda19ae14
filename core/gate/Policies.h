#pragma once

#include "core/config/Config.h"
#include "core/store/GrantStore.h"

namespace wheelhouse {

/// Fails, with the remedy, if the config is unusable or has no such agent.
Result<AgentSettings> agentSettings(const Config &config, const QString &agentId);

/// Each agent's policy as it stands now, rebuilt only after the config or the grants have changed.
class Policies
{
public:
    Policies(const Config &config, const GrantStore &grants)
        : m_config(config)
        , m_grants(grants)
    {}

    Result<std::shared_ptr<const Policy>> of(const QString &agentId);

private:
    const Config &m_config;
    const GrantStore &m_grants;
    std::shared_ptr<const Settings> m_settings;
    qint64 m_grantsRevision = 0;
    QHash<QString, std::shared_ptr<const Policy>> m_byAgent;
};

} // namespace wheelhouse
