#include "core/api/agents/RosterMethods.h"

#include "core/api/Services.h"
#include "core/api/agents/Roster.h"
#include "core/api/agents/WorkspaceFiles.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

namespace wheelhouse {
namespace {

constexpr qsizetype longestAgentName = 80;

/// The agent that the call names, in the config as it is on disk now.
Result<AgentSettings> rosterAgent(Services &services, const MethodCall &call)
{
    return Roster(services.config).refresh().and_then([&] {
        return agentSettings(services.config, call.text("agentId"_L1).toLower());
    });
}

Result<> dropAgentGrants(Services &services, const QString &agentId)
{
    QList<StoredGrant> grants = services.store.grants.all();
    grants.removeIf([&](const StoredGrant &grant) { return grant.agentId != agentId; });
    if (grants.isEmpty())
        return {};
    const Result<> dropped = services.database->commitOrDiscard([&] {
        for (const StoredGrant &grant : std::as_const(grants))
            services.store.grants.remove(grant.id);
    });
    services.events.publish(u"grants.changed"_s);
    return dropped;
}

Reply addAgent(Services &services, const MethodCall &call, NewAgent wanted)
{
    wanted.name = oneLine(call.text("name"_L1), longestAgentName).trimmed();
    if (wanted.name.isEmpty())
        return failure(ErrorCode::InvalidRequest, Tr::tr("Give the agent a name."));
    wanted.id = call.text("id"_L1);
    wanted.workspace = call.text("workspace"_L1);

    const Result<AddedAgent> added = Roster(services.config).add(wanted);
    if (!added)
        return failure(added);
    // An agent that was taken out of the file by hand leaves its grants behind.
    return dropAgentGrants(services, added->agent.id).transform([&] {
        return QJsonValue(QJsonObject{{u"agentId"_s, added->agent.id},
                                      {u"keptFiles"_s, added->keptFiles},
                                      {u"name"_s, added->agent.name},
                                      {u"ok"_s, true},
                                      {u"workspace"_s, added->agent.workspace}});
    });
}

Result<AgentTemplate> findAgentTemplate(const QString &id)
{
    QStringList known;
    for (const AgentTemplate &candidate : agentTemplates()) {
        if (id.isEmpty() || candidate.id == id.toLower())
            return candidate;
        known += candidate.id;
    }
    return failure(
        ErrorCode::InvalidRequest,
        Tr::tr("There is no template \"%1\". Use one of: %2.").arg(oneLine(id, 60), known.join(", "_L1)));
}

Reply createAgent(Services &services, const MethodCall &call)
{
    const Result<AgentTemplate> start = Roster(services.config).refresh().and_then([&] {
        return findAgentTemplate(call.text("template"_L1));
    });
    if (!start)
        return failure(start);
    QJsonObject entry = start->entry;
    if (const QString model = call.text("model"_L1).trimmed(); !model.isEmpty()) {
        if (!model.contains(u'/'))
            return failure(ErrorCode::InvalidRequest, Tr::tr("Name a model as provider/model."));
        entry["model"_L1] = model;
    }
    if (const QString emoji = call.text("emoji"_L1); !emoji.isEmpty())
        entry["identity"_L1] = QJsonObject{{u"emoji"_s, emoji}};
    return addAgent(services, call, {.entry = entry, .files = start->files});
}

Reply copyAgent(Services &services, const MethodCall &call)
{
    const Result<AgentSettings> original = rosterAgent(services, call);
    if (!original)
        return failure(original);
    return workspaceTexts(original->workspace).and_then([&](const BootstrapTexts &files) {
        return addAgent(services, call,
                        {.entry = Roster(services.config).copiedEntry(original->id),
                         .files = files,
                         .fillsInFiles = files.isEmpty()});
    });
}

/// Ends its turns, questions and processes. Gives its sessions.
QList<Session> haltAgent(Services &services, const QString &agentId)
{
    QList<Session> sessions = services.store.sessions.list(services.store.sessions.count(), 0);
    sessions.removeIf([&](const Session &session) { return session.agentId != agentId; });

    // A tool that was called directly may work in a session that was never stored.
    QSet<QString> keys;
    for (const QJsonValue approval : services.approvals.pending())
        keys += approval["request"_L1]["sessionKey"_L1].toString();
    for (const QJsonValue process : services.processes.list())
        keys += process["sessionKey"_L1].toString();
    keys.removeIf([&](const QString &key) { return key.section(u':', 1, 1) != agentId; });

    for (const Session &session : std::as_const(sessions)) {
        services.turns.abort(session);
        keys += session.key;
    }
    for (const QString &key : std::as_const(keys)) {
        services.approvals.cancelSession(key);
        services.processes.removeSession(key);
    }
    return sessions;
}

Task<Reply> deleteAgent(Services *services, MethodCall call)
{
    if (call["deleteFiles"_L1].toBool()) {
        co_return failure(ErrorCode::InvalidRequest,
                          Tr::tr("Deleting an agent never deletes its files. Leave out \"deleteFiles\"."));
    }
    const Result<AgentSettings> agent = rosterAgent(*services, call);
    if (const Result<> removed = agent ? Roster(services->config).remove(agent->id) : failure(agent);
        !removed)
        co_return failure(removed);

    const QList<Session> sessions = haltAgent(*services, agent->id);
    if (const Result<> dropped = dropAgentGrants(*services, agent->id); !dropped)
        co_return failure(dropped);
    const auto isWorking = [services](const Session &session) { return services->turns.active(session.key); };
    co_await services->turns.until([&] { return std::ranges::none_of(sessions, isWorking); }, call.stop);
    co_return QJsonObject{{u"agentId"_s, agent->id},
                          {u"defaultId"_s, services->config.settings()->agents.first().id},
                          {u"keptSessions"_s, sessions.size()},
                          {u"keptWorkspace"_s, agent->workspace},
                          {u"ok"_s, true},
                          {u"removedBindings"_s, 0}};
}

Reply setDefaultAgent(Services &services, const MethodCall &call)
{
    return acknowledge(rosterAgent(services, call).and_then([&](const AgentSettings &agent) {
        return Roster(services.config).makeDefault(agent.id);
    }));
}

} // namespace

void addRosterMethods(MethodTable &table, Services &services)
{
    const Param agentId = requiredText("agentId"_L1);
    const QList<Param> naming{requiredText("name"_L1), optionalText("id"_L1), optionalText("workspace"_L1)};
    const QList<Param> start{optionalText("template"_L1), optionalText("model"_L1), optionalText("emoji"_L1)};

    table.add({u"agents.templates"_s, Scope::Read, {}}, [](const MethodCall &) {
        return QJsonObject{{u"templates"_s, toJsonArray(agentTemplates())}};
    });
    table.add({u"agents.create"_s, Scope::Admin, naming + start},
              std::bind_front(createAgent, std::ref(services)));
    table.add({u"agents.copy"_s, Scope::Admin, naming + QList{agentId}},
              std::bind_front(copyAgent, std::ref(services)));
    table.addAsync({u"agents.delete"_s, Scope::Admin, {agentId, {"deleteFiles"_L1, QJsonValue::Bool}}},
                   std::bind_front(deleteAgent, &services));
    table.add({u"agents.setDefault"_s, Scope::Admin, {agentId}},
              std::bind_front(setDefaultAgent, std::ref(services)));
}

} // namespace wheelhouse
