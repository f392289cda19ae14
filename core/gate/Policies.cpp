#include "core/gate/Policies.h"

namespace wheelhouse {

Result<AgentSettings> agentSettings(const Config &config, const QString &agentId)
{
    if (const Result<> usable = config.usable(); !usable)
        return failure(usable);
    const std::shared_ptr<const Settings> settings = config.settings();
    if (const AgentSettings *agent = settings->findAgent(agentId))
        return *agent;

    QStringList known;
    for (const AgentSettings &agent : settings->agents)
        known.append(agent.id);
    return failure(ErrorCode::NotFound,
                   Tr::tr("The config has no agent named \"%1\". Add it, or use one of: %2.")
                       .arg(agentId, known.join(", "_L1)));
}

Result<std::shared_ptr<const Policy>> Policies::of(const QString &agentId)
{
    if (m_settings != m_config.settings() || m_grantsRevision != m_grants.revision()) {
        m_settings = m_config.settings();
        m_grantsRevision = m_grants.revision();
        m_byAgent.clear();
    }
    if (std::shared_ptr<const Policy> cached = m_byAgent.value(agentId))
        return cached;
    return agentSettings(m_config, agentId).transform([&](const AgentSettings &agent) {
        return m_byAgent[agentId] = std::make_shared<const Policy>(
                   agent.permissions, m_grants.ofAgent(agent.id), m_config.locations());
    });
}

} // namespace wheelhouse
