#include "core/agent/SkillCues.h"

#include "core/base/Ids.h"
#include "core/base/Json.h"
#include "core/extensions/skills/SkillTool.h"

namespace wheelhouse {
namespace {

constexpr qsizetype mostTriggeredSkills = 3;

bool isCue(const Message &message)
{
    return message.model.isEmpty() && !message.toolCalls.isEmpty()
           && message.toolCalls.first().name == skillToolName;
}

QString argumentsToLoad(const Skill &skill)
{
    return QString::fromUtf8(toJsonText(QJsonObject{{u"name"_s, skill.name}}));
}

/// A skill that is cued again costs one line, unless it has changed. Its first line names it.
QString unlessRepeated(const QString &instructions, QHash<QString, QString> &toldByHeading)
{
    const QString heading = instructions.left(instructions.indexOf(u'\n'));
    const bool repeats = std::exchange(toldByHeading[heading], instructions) == instructions;
    return repeats ? heading + "\n[Its instructions are above.]"_L1 : instructions;
}

} // namespace

QList<ToolCall> cuedSkillCalls(const SkillSet &skills, const QList<Message> &transcript)
{
    if (transcript.isEmpty() || transcript.last().role != Role::User)
        return {};
    const QString &text = transcript.last().text;
    QStringList cued;
    if (const Skill *named = skills.commandIn(text))
        cued.append(argumentsToLoad(*named));
    for (const Skill &triggered : skills.triggeredBy(text).mid(0, mostTriggeredSkills))
        cued.append(argumentsToLoad(triggered));
    cued.removeDuplicates();

    QList<ToolCall> calls;
    for (const QString &arguments : std::as_const(cued)) {
        const QString id = newId();
        calls.append({.id = id, .name = skillToolName, .arguments = arguments, .callId = id});
    }
    return calls;
}

QList<Message> withCuedSkillsAsText(QList<Message> transcript)
{
    if (std::ranges::none_of(std::as_const(transcript), isCue))
        return transcript;
    QHash<QString, QString> told;
    bool answersCue = false;
    for (Message &message : transcript) {
        if (message.role != Role::ToolResult)
            answersCue = isCue(message);
        else if (answersCue)
            message = {.role = Role::User,
                       .text = message.isError ? QString() : unlessRepeated(message.text, told)};
    }
    transcript.removeIf(isCue);
    return transcript;
}

} // namespace wheelhouse
