#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "core/base/Files.h"

#include <QDir>
#include <QJsonArray>

namespace wheelhouse {
namespace {

Task<Result<>> printAgents(Invocation *invocation)
{
    co_return invocation->print(co_await invocation->call(u"agents.list"_s), [](const QJsonValue &list) {
        QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("NAME"), Tr::tr("MODEL"), Tr::tr("WORKSPACE")}};
        for (const QJsonValue agent : list["agents"_L1].toArray()) {
            const QString id = agent["id"_L1].toString();
            rows.append({list["defaultId"_L1] == id ? Tr::tr("%1 (default)").arg(id) : id,
                         agent["name"_L1].toString(), agent["model"_L1].toString(),
                         displayPath(agent["workspace"_L1].toString())});
        }
        return terminal::table(rows);
    });
}

QString addedAgentText(const QJsonValue &added)
{
    const QString text =
        Tr::tr(
            "Added %1, which works in %2.\nTalk to it with: wheelhouse agent --session agent:%1:main -m TEXT")
            .arg(added["agentId"_L1].toString(), displayPath(added["workspace"_L1].toString()));
    return added["keptFiles"_L1].toBool()
               ? text + u'\n' + Tr::tr("That folder had bootstrap files already. They stay as they are.")
               : text;
}

Task<Result<>> addNamedAgent(Invocation *invocation)
{
    const bool copies = invocation->has("copy"_L1);
    if (copies && (invocation->has("template"_L1) || invocation->has("model"_L1))) {
        co_return failure(
            ErrorCode::InvalidRequest,
            Tr::tr("A copy has the settings of its original. Leave out --template and --model."));
    }
    QJsonObject params{{u"name"_s, invocation->text("NAME"_L1)}};
    for (const QLatin1StringView option : {"id"_L1, "template"_L1, "model"_L1}) {
        if (invocation->has(option))
            params[option] = invocation->text(option);
    }
    // In the config, a relative path would start from the config's folder.
    if (const QString folder = invocation->text("workspace"_L1); !folder.isEmpty())
        params["workspace"_L1] = displayPath(QDir::cleanPath(absolutePath(folder, QDir::currentPath())));
    if (copies)
        params["agentId"_L1] = invocation->text("copy"_L1);
    co_return invocation->print(
        co_await invocation->call(copies ? u"agents.copy"_s : u"agents.create"_s, params), addedAgentText);
}

QString deletedAgentText(const QJsonValue &deleted)
{
    return Tr::tr("Deleted %1. Its sessions stay, and so does its workspace, %2.\nThe default agent is %3.")
        .arg(deleted["agentId"_L1].toString(), displayPath(deleted["keptWorkspace"_L1].toString()),
             deleted["defaultId"_L1].toString());
}

Task<Result<>> deleteNamedAgent(Invocation *invocation)
{
    const QJsonObject params{{u"agentId"_s, invocation->text("ID"_L1)}};
    co_return invocation->print(co_await invocation->call(u"agents.delete"_s, params), deletedAgentText);
}

Task<Result<>> chooseDefaultAgent(Invocation *invocation)
{
    const QJsonObject params{{u"agentId"_s, invocation->text("ID"_L1)}};
    co_return outcomeOf(co_await invocation->call(u"agents.setDefault"_s, params));
}

} // namespace

QList<CliCommand> agentListCommands()
{
    const CommandOption id{"ID", CommandOption::Required, Tr::tr("The agent's id, from agents list")};
    return {
        {"agents", Tr::tr("List, add and delete agents")},
        {"agents list", Tr::tr("Show the agents"), {jsonOption()}, printAgents},
        {"agents add",
         Tr::tr("Add an agent, with a workspace of its own"),
         {{"NAME", CommandOption::Required, Tr::tr("The name to show")},
          {"--template", CommandOption::Optional,
           Tr::tr("assistant (the default), coder, researcher, read-only-researcher or read-only")},
          {"--copy", CommandOption::Optional, Tr::tr("Start from this agent, not from a template")},
          {"--id", CommandOption::Optional, Tr::tr("Without this, an id is made from the name")},
          {"--model", CommandOption::Optional, Tr::tr("As provider/model")},
          {"--workspace", CommandOption::Optional, Tr::tr("The folder in which it works")},
          jsonOption()},
         addNamedAgent},
        {"agents delete",
         Tr::tr("Delete an agent. Its workspace and sessions stay"),
         {id, jsonOption()},
         deleteNamedAgent},
        {"agents default",
         Tr::tr("Choose the agent that answers when none is named"),
         {id},
         chooseDefaultAgent},
    };
}

} // namespace wheelhouse
