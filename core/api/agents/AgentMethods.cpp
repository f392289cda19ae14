#include "core/agent/Bootstrap.h"
#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/api/agents/RosterMethods.h"
#include "core/api/agents/WorkspaceFiles.h"

#include <QFileInfo>
#include <QJsonArray>

namespace wheelhouse {
namespace {

/// The names of the files that have something to say, and for which the caps leave no room.
QJsonArray filesLeftOut(const AgentSettings &agent)
{
    AgentSettings uncapped = agent;
    uncapped.bootstrapTotalMaxChars = std::numeric_limits<qsizetype>::max();
    const QList<BootstrapFile> given = loadBootstrapFiles(agent, {});
    QJsonArray names;
    for (const BootstrapFile &file : loadBootstrapFiles(uncapped, {})) {
        if (std::ranges::count(given, file.path, &BootstrapFile::path) == 0)
            names.append(QFileInfo(file.path).fileName());
    }
    return names;
}

QJsonObject promptPartRow(const PromptPart &part)
{
    return {{u"chars"_s, part.text.size()},
            {u"cut"_s, part.isCut},
            {u"text"_s, part.text},
            {u"title"_s, part.title}};
}

QJsonObject offeredToolRow(const ToolSpec &tool)
{
    const QString parameters = QString::fromUtf8(tool.parameters);
    return {{u"chars"_s, tool.name.size() + tool.description.size() + parameters.size()},
            {u"description"_s, tool.description},
            {u"name"_s, tool.name},
            {u"parameters"_s, parameters}};
}

/// The agent that the call names, with its workspace as its next turn would find it.
Result<AgentSettings> preparedAgent(Services &services, const MethodCall &call)
{
    services.config.refresh();
    return services.sessions.workplaceOf({.agentId = call.text("agentId"_L1).toLower()})
        .transform(&Workplace::agent);
}

Task<Reply> previewAgent(Services *services, MethodCall call)
{
    const Result<AgentSettings> agent = preparedAgent(*services, call);
    if (!agent)
        co_return failure(agent);
    const Result<Briefing> briefing = co_await services->briefer.brief(*agent, {});
    if (!briefing)
        co_return failure(briefing);

    QJsonArray parts;
    std::ranges::transform(briefing->parts, std::back_inserter(parts), promptPartRow);
    QJsonArray tools;
    std::ranges::transform(briefing->tools, std::back_inserter(tools), offeredToolRow);
    co_return QJsonObject{{u"agentId"_s, agent->id},
                          {u"fallbacks"_s, QJsonArray::fromStringList(agent->fallbacks)},
                          {u"leftOut"_s, filesLeftOut(*agent)},
                          {u"model"_s, agent->model},
                          {u"parts"_s, parts},
                          {u"tools"_s, tools}};
}

QJsonValue workspaceReply(const AgentSettings &agent, const QString &key, const QJsonValue &value)
{
    return QJsonObject{
        {u"agentId"_s, agent.id}, {key, value}, {u"ok"_s, true}, {u"workspace"_s, agent.workspace}};
}

Reply listAgentFiles(const AgentSettings &agent, const MethodCall & /*call*/)
{
    return workspaceReply(agent, u"files"_s, listWorkspaceFiles(agent.workspace));
}

Reply getAgentFile(const AgentSettings &agent, const MethodCall &call)
{
    return readWorkspaceFile(agent.workspace, call.text("name"_L1))
        .transform(std::bind_front(workspaceReply, agent, u"file"_s));
}

Reply setAgentFile(const AgentSettings &agent, const MethodCall &call)
{
    return saveWorkspaceFile(agent.workspace, call.text("name"_L1), call.text("content"_L1),
                             call.text("baseHash"_L1))
        .transform(std::bind_front(workspaceReply, agent, u"file"_s));
}

} // namespace

void addAgentMethods(MethodTable &table, Services &services)
{
    using FileHandler = Reply (*)(const AgentSettings &, const MethodCall &);
    const auto add = [&](const Method &method, FileHandler handler) {
        table.add(method, [&services, handler](const MethodCall &call) {
            return preparedAgent(services, call).and_then([&](const AgentSettings &agent) {
                return handler(agent, call);
            });
        });
    };
    const Param agentId = requiredText("agentId"_L1);
    const Param name = requiredText("name"_L1);

    add({u"agents.files.list"_s, Scope::Read, {agentId}}, listAgentFiles);
    // Text to edit cannot have its secrets masked, so reading it takes the right to change it.
    add({u"agents.files.get"_s, Scope::Admin, {agentId, name}}, getAgentFile);
    add({u"agents.files.set"_s,
         Scope::Admin,
         {agentId, name, requiredText("content"_L1), optionalText("baseHash"_L1)}},
        setAgentFile);
    table.addAsync({u"agents.preview"_s, Scope::Read, {agentId}}, std::bind_front(previewAgent, &services));
    addRosterMethods(table, services);
}

} // namespace wheelhouse
