#include "core/config/Settings.h"

#include <algorithm>

namespace wheelhouse {

const AgentSettings *Settings::findAgent(QStringView id) const
{
    const auto found = std::ranges::find_if(
        agents, [id](const AgentSettings &agent) { return id.compare(agent.id, Qt::CaseInsensitive) == 0; });
    return found == agents.end() ? nullptr : &*found;
}

} // namespace wheelhouse
