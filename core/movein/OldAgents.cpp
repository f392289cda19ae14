#include "core/movein/MovePlanner.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

/// As OpenClaw spells it in session keys and folder names.
QString normalAgentId(const QString &id)
{
    static const QRegularExpression foreign(u"[^a-z0-9_-]+"_s);
    return id.trimmed().toLower().replace(foreign, u"-"_s);
}

QList<OldAgent> listedAgents(const OldHome &home)
{
    QList<OldAgent> agents;
    for (const ConfigNode &entry : home.config().at({u"agents"_s, u"entries"_s}).members())
        agents.append({.id = normalAgentId(entry.key()), .entry = entry});
    if (agents.isEmpty() && !home.isConfigWhole()) {
        for (const QFileInfo &folder : home.foldersIn(u"agents"_s))
            agents.append({.id = normalAgentId(folder.fileName())});
    }
    if (agents.isEmpty())
        agents.append({.id = u"main"_s});

    const QString recorded =
        home.config().at({u"agents"_s, u"defaults"_s, u"systemAgent"_s, u"agentId"_s}).given().toString();
    const auto first = std::ranges::max_element(agents, {}, [&recorded](const OldAgent &agent) {
        return std::tuple(agent.entry[u"default"_s].given().toBool(), agent.id == recorded,
                          agent.id == "main"_L1);
    });
    std::rotate(agents.begin(), first, first + 1);
    agents.first().isDefault = true;
    return agents;
}

bool isAgentIdFree(const MovePlanner &planner, const QString &id)
{
    const MoveTarget &target = planner.target;
    if (std::ranges::count(planner.agents, id, &OldAgent::newId) > 0)
        return false;
    // Wheelhouse has an agent called main without being told to. It counts once it has been used or set up.
    if (id == "main"_L1)
        return planner.isFree({u"agents"_s}) && !target.hasMainSessions
               && QDir(target.locations.inState(u"workspace"_s)).isEmpty();
    return planner.isFree({u"agents"_s, u"entries"_s, id})
           && QDir(target.locations.inState("workspace-"_L1 + id)).isEmpty();
}

QList<OldAgent::Folder> foldersOf(const OldAgent &agent, OldHome &home)
{
    const QString usual = agent.fileOf("agent"_L1);
    const QString given = agent.entry[u"agentDir"_s].given().toString().trimmed();
    QList<OldAgent::Folder> folders{{usual}};
    if (!given.isEmpty() && home.resolve(given) != home.resolve(usual))
        folders.prepend({home.folder().relativeFilePath(home.resolve(given))});
    for (OldAgent::Folder &folder : folders)
        folder.database = home.openDatabase(folder.databaseFile());
    return folders;
}

} // namespace

void findOldAgents(MovePlanner &planner)
{
    planner.agents = listedAgents(planner.home);
    for (OldAgent &agent : planner.agents) {
        const QString memo = planner.idOf("agentId"_L1, agent.id);
        QString id = agent.id;
        for (int number = 1; !isAgentIdFree(planner, id); ++number)
            id = agent.id + "-openclaw"_L1 + (number == 1 ? QString() : QString::number(number));
        agent.newId = planner.target.imported.value(memo, id);
        agent.pieceId = planner.idOf("agent"_L1, agent.id);
        agent.folders = foldersOf(agent, planner.home);
        planner.plan.agentIds.insert(memo, agent.newId);
    }
}

} // namespace wheelhouse
