#include "core/config/Settings.h"

#include <algorithm>

namespace wheelhouse {

const AgentSettings *Settings::findAgent(QStringView id) const
{
    const auto found = std::ranges::find_if(
        agents, [id](const AgentSettings &agent) { return id.compare(agent.id, Qt::CaseInsensitive) == 0; });
    return found == agents.end() ? nullptr : &*found;
}

std::shared_ptr<const Settings> Settings::with(const PluginToolNames &names) const
{
    auto copy = std::make_shared<Settings>(*this);
    for (AgentSettings &agent : copy->agents)
        agent.permissions.plugins = names;
    return copy;
}

} // namespace wheelhouse
