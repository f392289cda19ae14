#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "core/base/Text.h"

#include <QJsonArray>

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

} // namespace

QList<CliCommand> skillCommands()
{
    return {{"skills", Tr::tr("List the skills")},
            {"skills list",
             Tr::tr("List an agent's skills, with the cause for each that it cannot use"),
             {agentOption(), sessionOption(), jsonOption()},
             listSkills}};
}

} // namespace wheelhouse
