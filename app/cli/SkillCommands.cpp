#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/extensions/clawhub/HubAddress.h"

#include <QDir>

namespace wheelhouse {
namespace {

QStringList skillRow(const QJsonValue &skill)
{
    const QString name = skill["name"_L1].toString();
    if (!skill["eligible"_L1].toBool())
        return {name, Tr::tr("unavailable"), skill["problem"_L1].toString()};
    if (!skill["allowed"_L1].toBool())
        return {name, Tr::tr("not chosen"), Tr::tr("It is not in this agent's list of skills.")};
    return {name, Tr::tr("ready"), oneLine(skill["description"_L1].toString(), 90)};
}

Task<Result<>> listSkills(Invocation *invocation)
{
    const Reply listed =
        co_await invocation->call(u"skills.list"_s, {{u"agentId"_s, invocation->text("agent"_L1)},
                                                     {u"sessionKey"_s, invocation->text("session"_L1)}});
    co_return invocation->print(fieldOf(listed, "skills"_L1), [](const QJsonValue &skills) {
        QList<QStringList> rows;
        for (const QJsonValue skill : skills.toArray())
            rows.append(skillRow(skill));
        return rows.isEmpty() ? Tr::tr("There are no skills. To add one, save skills/<name>/SKILL.md in the "
                                       "agent's workspace.")
                              : terminal::table(rows);
    });
}

/// Sends this terminal's ClawHub variables along, since the runtime may have been started without them.
Task<Reply> callHub(Invocation *invocation, QString method, QJsonObject params)
{
    params["hub"_L1] = toJson(HubAddress::fromEnvironment());
    QObject listening;
    QString shown;
    QObject::connect(
        &invocation->client(), &ApiClient::eventReceived, &listening,
        [&](const QString &name, const QJsonObject &event) {
            const QString text = event["text"_L1].toString();
            const QString source = params.value("ref"_L1).toString(params.value("path"_L1).toString());
            if (name == "install.progress"_L1 && terminal::isInteractive()
                && (source.isEmpty() || event["source"_L1] == source) && std::exchange(shown, text) != text)
                terminal::tell(text);
        });
    co_return co_await invocation->call(method, params);
}

/// Calls a method, and asks the person about whatever it needs a yes for.
Task<Reply> callHubAndAsk(Invocation *invocation, QString method, QJsonObject params)
{
    params["force"_L1] = invocation->has("force"_L1);
    for (QStringList accepted;;) {
        params["accept"_L1] = QJsonArray::fromStringList(accepted);
        const Reply reply = co_await callHub(invocation, method, params);
        if (reply || !reply.error().details.contains("concerns"_L1))
            co_return reply;
        const Error &doubt = reply.error();
        if (!terminal::isInteractive())
            co_return failure(doubt.code, Tr::tr("%1 To go ahead, add --force.").arg(doubt.message));
        terminal::tell(doubt.message);
        const std::optional<QString> answer =
            co_await terminal::ask(Tr::tr("Go ahead? [y/N] "), invocation->interrupted());
        if (!answer || !answer->trimmed().startsWith(u'y', Qt::CaseInsensitive))
            co_return failure(ErrorCode::Interrupted, Tr::tr("Nothing was changed."));
        accepted += toStringList(doubt.details["concerns"_L1]);
    }
}

QJsonObject skillAndAgent(const Invocation *invocation)
{
    return {{u"agentId"_s, invocation->text("agent"_L1)}, {u"ref"_s, invocation->text("SKILL"_L1)}};
}

Task<Result<>> searchSkills(Invocation *invocation)
{
    const QJsonObject params{{u"query"_s, invocation->texts("WORDS"_L1).join(u' ')}};
    const Reply found = co_await callHub(invocation, u"skills.search"_s, params);
    co_return invocation->print(fieldOf(found, "results"_L1), [](const QJsonValue &results) {
        QList<QStringList> rows;
        for (const QJsonValue result : results.toArray()) {
            rows.append({result["ref"_L1].toString(), oneLine(result["version"_L1].toString(), 20),
                         oneLine(result["summary"_L1].toString(), 90)});
        }
        return rows.isEmpty() ? Tr::tr("ClawHub has no skill that fits. Try other words.")
                              : terminal::table(rows);
    });
}

Task<Result<>> installSkill(Invocation *invocation)
{
    const QJsonObject params =
        merged(skillAndAgent(invocation), {{u"version"_s, invocation->text("version"_L1)}});
    const Reply installed = co_await callHubAndAsk(invocation, u"skills.install"_s, params);
    co_return invocation->print(installed, [](const QJsonValue &skill) {
        return Tr::tr("Installed %1 %2 in %3")
            .arg(skill["ref"_L1].toString(), skill["version"_L1].toString(),
                 displayPath(skill["path"_L1].toString()));
    });
}

Task<Result<>> updateSkills(Invocation *invocation)
{
    const Reply outcome = co_await callHubAndAsk(invocation, u"skills.update"_s, skillAndAgent(invocation));
    const Result<> printed = invocation->print(outcome, [](const QJsonValue &lists) {
        QStringList lines;
        for (const QJsonValue skill : lists["updated"_L1].toArray()) {
            lines.append(
                Tr::tr("Updated %1 from %2 to %3")
                    .arg(skill["ref"_L1].toString(), skill["from"_L1].toString(), skill["to"_L1].toString()));
        }
        for (const QJsonValue skill : lists["skipped"_L1].toArray()) {
            const QString ref = skill["ref"_L1].toString();
            lines.append(Tr::tr("Skipped %1: %2").arg(ref, skill["reason"_L1].toString()));
            if (skill["concerns"_L1].isArray())
                lines.append(Tr::tr("  To go ahead: wheelhouse skills update %1 --force").arg(ref));
        }
        return lines.isEmpty() ? Tr::tr("There is nothing to update.") : lines.join(u'\n');
    });
    const auto hasFailed = [](const QJsonValue &skill) { return !skill["concerns"_L1].isArray(); };
    if (const QJsonArray skipped = outcome.value_or(QJsonValue())["skipped"_L1].toArray();
        std::any_of(skipped.begin(), skipped.end(), hasFailed))
        co_return failure(ErrorCode::Unavailable, Tr::tr("Some skills could not be updated."));
    co_return printed;
}

Task<Result<>> uninstallSkill(Invocation *invocation)
{
    const Reply removed =
        co_await callHubAndAsk(invocation, u"skills.uninstall"_s, skillAndAgent(invocation));
    co_return invocation->print(
        removed, [&](const QJsonValue &) { return Tr::tr("Removed %1").arg(invocation->text("SKILL"_L1)); });
}

Task<Result<>> publishSkill(Invocation *invocation)
{
    QJsonObject params{{u"path"_s, absolutePath(invocation->text("FOLDER"_L1), QDir::currentPath())}};
    for (const QLatin1StringView option : {"version"_L1, "slug"_L1, "name"_L1, "owner"_L1, "changelog"_L1})
        params[option] = invocation->text(option);
    const Reply published = co_await callHubAndAsk(invocation, u"skills.publish"_s, params);
    co_return invocation->print(published, [](const QJsonValue &release) {
        return (release["pending"_L1].toBool() ? Tr::tr("Sent %1 %2. It shows once ClawHub has checked it.")
                                               : Tr::tr("Published %1 %2"))
            .arg(release["ref"_L1].toString(), release["version"_L1].toString());
    });
}

} // namespace

QList<CliCommand> skillCommands()
{
    using enum CommandOption::Kind;
    const CommandOption skill{"SKILL", Required, Tr::tr("Its name on ClawHub: name or @owner/name")};
    const CommandOption force{"--force", Flag, Tr::tr("Say yes to whatever would be asked")};
    return {{"skills", Tr::tr("List skills, and get or publish them on ClawHub")},
            {"skills list",
             Tr::tr("List an agent's skills, with the cause for each that it cannot use"),
             {agentOption(), sessionOption(), jsonOption()},
             listSkills},
            {"skills search",
             Tr::tr("Search ClawHub"),
             {{"WORDS", Repeated, Tr::tr("What the skill should do")}, jsonOption()},
             searchSkills},
            {"skills install",
             Tr::tr("Install a skill from ClawHub in an agent's workspace"),
             {skill,
              {"--version", Optional, Tr::tr("The version (default: the latest)")},
              force,
              agentOption(),
              jsonOption()},
             installSkill},
            {"skills update",
             Tr::tr("Update skills that came from ClawHub"),
             {{"SKILL", Optional, Tr::tr("One skill (default: all)")}, force, agentOption(), jsonOption()},
             updateSkills},
            {"skills uninstall",
             Tr::tr("Remove a skill that came from ClawHub"),
             {skill, force, agentOption(), jsonOption()},
             uninstallSkill},
            {"skills publish",
             Tr::tr("Publish a skill on ClawHub, under the MIT-0 licence"),
             {{"FOLDER", Required, Tr::tr("The folder with its SKILL.md")},
              {"--version", Required, Tr::tr("Such as 1.2.0")},
              {"--slug", Optional, Tr::tr("The name to install it by (default: from the folder's)")},
              {"--name", Optional, Tr::tr("The name to show (default: the folder's)")},
              {"--owner", Optional, Tr::tr("Who publishes it (default: you)")},
              {"--changelog", Optional, Tr::tr("What is new")},
              force,
              jsonOption()},
             publishSkill}};
}

} // namespace wheelhouse
