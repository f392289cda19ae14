#include "core/extensions/skills/Skill.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/config/Json5.h"
#include "core/extensions/skills/FrontMatter.h"
#include "core/policy/Disk.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wheelhouse {
namespace {

constexpr qsizetype longestSkillName = 64;
constexpr qsizetype longestSkillDescription = 1'024;

QString plainLine(const QString &text, qsizetype length)
{
    return oneLine(withoutControls(text), length);
}

/// A list, or one text with commas.
QStringList wordsOf(const QJsonValue &value)
{
    QStringList words = value.isArray() ? toStringList(value) : value.toString().split(u',');
    for (QString &word : words)
        word = plainLine(word, longestSkillDescription);
    words.removeAll(QString());
    return words;
}

bool flagOf(const QJsonValue &value, bool otherwise)
{
    const QString word = value.toString().toLower();
    if (word == "true"_L1 || word == "yes"_L1)
        return true;
    return word != "false"_L1 && word != "no"_L1 && value.toBool(otherwise);
}

/// The first line of prose, or else the first heading.
QString openingLine(const QString &body)
{
    static const QRegularExpression prose(uR"(^[ \t>*_]*+\p{L}.*)"_s, QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = prose.match(body);
    return match.hasMatch() ? match.captured() : body.section(u'\n', 0, 0).remove(u'#');
}

/// The part of `metadata` that is meant for OpenClaw, under any name that it has had.
QJsonObject gatingOf(const QJsonValue &written)
{
    const QJsonValue metadata =
        written.isString() ? parseJson5Value(written.toString()).value_or(QJsonValue()) : written;
    for (const QLatin1StringView key : {"openclaw"_L1, "clawdbot"_L1, "moltbot"_L1, "clawdis"_L1}) {
        if (metadata[key].isObject())
            return metadata[key].toObject();
    }
    return {};
}

SkillNeeds needsOf(const QJsonObject &gating)
{
    const QJsonValue required = flagOf(gating["always"_L1], false) ? QJsonValue() : gating["requires"_L1];
    return {.systems = wordsOf(gating["os"_L1]),
            .programs = wordsOf(required["bins"_L1]),
            .anyProgram = wordsOf(required["anyBins"_L1]),
            .variables = wordsOf(required["env"_L1]),
            .settings = wordsOf(required["config"_L1])};
}

Skill skillOf(const QString &path, const FrontMatter &matter)
{
    Skill skill = brokenSkill(path, {});
    if (const QString name = plainLine(matter.text("name"_L1), longestSkillName); !name.isEmpty())
        skill.name = name;
    skill.description = plainLine(matter.text("description"_L1), longestSkillDescription);
    if (skill.description.isEmpty())
        skill.description = plainLine(openingLine(matter.body()), longestSkillDescription);
    skill.instructions = (matter.body().isEmpty() ? skill.description : matter.body()).toUtf8();
    skill.instructions.squeeze();
    for (const QString &trigger : wordsOf(matter.value("triggers"_L1)))
        skill.triggers.append(trigger.toCaseFolded());
    skill.isListed = !flagOf(matter.value("disable-model-invocation"_L1), false);
    skill.isCommand = flagOf(matter.value("user-invocable"_L1), true);

    const QJsonValue metadata = matter.value("metadata"_L1);
    const QJsonObject gating = gatingOf(metadata);
    skill.settingsKey = gating["skillKey"_L1].toString();
    skill.needs = needsOf(gating);

    if (skill.description.isEmpty()) {
        skill.problem = Tr::tr("The file is empty. Give it a description and instructions.");
    } else if (gating.isEmpty() && metadata.toString().contains("requires"_L1)) {
        skill.problem =
            Tr::tr("Its metadata cannot be read, so its needs are unknown. Write it as YAML or JSON.");
    }
    return skill;
}

} // namespace

QString skillId(const QString &name)
{
    return name.trimmed().toCaseFolded().replace(u' ', u'-');
}

Skill brokenSkill(const QString &path, const QString &problem)
{
    return {.name = plainLine(fileNameOf(parentOf(path)).toString(), longestSkillName),
            .path = path,
            .problem = problem};
}

Skill readSkill(const QString &path)
{
    if (QFileInfo(path).isSymbolicLink() && !isWithin(followPath(path), parentOf(path))) {
        return brokenSkill(path, Tr::tr("The file is a link that leads out of its folder. Put the file "
                                        "itself there, or link the whole folder."));
    }
    const Result<FrontMatter> matter = readFile(path, largestSkillBytes).and_then(FrontMatter::split);
    return matter ? skillOf(path, *matter) : brokenSkill(path, matter.error().message);
}

} // namespace wheelhouse
