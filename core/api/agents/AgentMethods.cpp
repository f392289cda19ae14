#include "core/agent/Bootstrap.h"
#include "core/agent/SystemPrompt.h"
#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/api/agents/RosterMethods.h"
#include "core/api/agents/WorkspaceFiles.h"
#include "core/base/Json.h"

#include <QFileInfo>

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

QJsonObject offeredToolRow(const ToolSpec &tool)
{
    const QString parameters = QString::fromUtf8(tool.parameters);
    return {{u"chars"_s, tool.name.size() + tool.description.size() + parameters.size()},
            {u"description"_s, tool.description},
            {u"name"_s, tool.name},
            {u"parameters"_s, parameters}};
}

Result<QJsonObject> previewAgent(Services &services, const AgentSettings &agent, const MethodCall & /*call*/)
{
    const Result<QList<ToolSpec>> offered = services.gate.offeredTools(agent.id);
    if (!offered)
        return failure(offered);
    QJsonArray tools;
    std::ranges::transform(*offered, std::back_inserter(tools), offeredToolRow);

    QJsonArray parts;
    for (const PromptPart &part : systemPromptParts(agent, {})) {
        const QString text = services.secrets.redactor().redact(part.text);
        parts.append(QJsonObject{
            {u"chars"_s, text.size()}, {u"cut"_s, part.isCut}, {u"text"_s, text}, {u"title"_s, part.title}});
    }
    return QJsonObject{{u"fallbacks"_s, QJsonArray::fromStringList(agent.fallbacks)},
                       {u"leftOut"_s, filesLeftOut(agent)},
                       {u"model"_s, agent.model},
                       {u"parts"_s, parts},
                       {u"tools"_s, tools}};
}

Result<QJsonObject> listAgentFiles(Services & /*services*/, const AgentSettings &agent,
                                   const MethodCall & /*call*/)
{
    return QJsonObject{{u"files"_s, listWorkspaceFiles(agent.workspace)}};
}

QJsonObject agentFileReply(const QJsonObject &file)
{
    return {{u"file"_s, file}, {u"ok"_s, true}};
}

Result<QJsonObject> getAgentFile(Services & /*services*/, const AgentSettings &agent, const MethodCall &call)
{
    return readWorkspaceFile(agent.workspace, call.text("name"_L1)).transform(agentFileReply);
}

Result<QJsonObject> setAgentFile(Services & /*services*/, const AgentSettings &agent, const MethodCall &call)
{
    return saveWorkspaceFile(agent.workspace, call.text("name"_L1), call.text("content"_L1),
                             call.text("baseHash"_L1))
        .transform(agentFileReply);
}

using WorkspaceHandler = Result<QJsonObject> (*)(Services &, const AgentSettings &, const MethodCall &);

/// Runs the handler on the workspace as the agent's next turn would find it.
Reply inAgentWorkspace(Services &services, WorkspaceHandler handler, const MethodCall &call)
{
    services.config.refresh();
    const Result<Workplace> place =
        services.sessions.workplaceOf({.agentId = call.text("agentId"_L1).toLower()});
    if (!place)
        return failure(place);
    const AgentSettings &agent = place->agent;
    return handler(services, agent, call).transform([&](const QJsonObject &reply) {
        return QJsonValue(merged(reply, {{u"agentId"_s, agent.id}, {u"workspace"_s, agent.workspace}}));
    });
}

} // namespace

void addAgentMethods(MethodTable &table, Services &services)
{
    const auto add = [&](const QString &name, Scope scope, QList<Param> params, WorkspaceHandler handler) {
        params.prepend(requiredText("agentId"_L1));
        table.add({name, scope, params}, std::bind_front(inAgentWorkspace, std::ref(services), handler));
    };
    const Param name = requiredText("name"_L1);

    add(u"agents.preview"_s, Scope::Read, {}, previewAgent);
    add(u"agents.files.list"_s, Scope::Read, {}, listAgentFiles);
    // Text to edit cannot have its secrets masked, so reading it takes the right to change it.
    add(u"agents.files.get"_s, Scope::Admin, {name}, getAgentFile);
    add(u"agents.files.set"_s, Scope::Admin, {name, requiredText("content"_L1), optionalText("baseHash"_L1)},
        setAgentFile);
    addRosterMethods(table, services);
}

} // namespace wheelhouse
