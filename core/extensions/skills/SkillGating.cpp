#include "core/extensions/skills/SkillGating.h"

#include "core/config/ConfigPath.h"
#include "core/config/ConfigView.h"

#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

namespace wheelhouse {
namespace {

QString lacking(QStringList wanted, const std::function<bool(const QString &)> &isThere)
{
    wanted.removeIf(isThere);
    return wanted.join(", "_L1);
}

bool hasVariable(const QString &name)
{
    return !qEnvironmentVariableIsEmpty(name.toLocal8Bit().constData());
}

} // namespace

SkillGating::SkillGating(const SkillSettings &settings, const Json5Node &config)
    : m_config(config)
{
    std::ranges::transform(settings.disabled, std::back_inserter(m_disabled), skillId);
}

QString SkillGating::obstacleTo(const Skill &skill)
{
    const SkillNeeds &needs = skill.needs;
    const auto isInstalled = std::bind_front(&SkillGating::hasProgram, this);

    if (m_disabled.contains(skillId(skill.name)) || m_disabled.contains(skillId(skill.settingsKey)))
        return Tr::tr("It is switched off under skills.entries in the settings.");
    if (!needs.systems.isEmpty() && !needs.systems.contains(QSysInfo::kernelType(), Qt::CaseInsensitive))
        return Tr::tr("It works only on: %1.").arg(needs.systems.join(", "_L1));

    QStringList obstacles;
    if (const QString programs = lacking(needs.programs, isInstalled); !programs.isEmpty())
        obstacles += Tr::tr("It needs these programs on PATH: %1.").arg(programs);
    if (!needs.anyProgram.isEmpty() && std::ranges::none_of(needs.anyProgram, isInstalled))
        obstacles +=
            Tr::tr("It needs one of these programs on PATH: %1.").arg(needs.anyProgram.join(", "_L1));
    if (const QString variables = lacking(needs.variables, hasVariable); !variables.isEmpty())
        obstacles += Tr::tr("It needs these environment variables: %1.").arg(variables);
    if (const QString settings = lacking(needs.settings, std::bind_front(&SkillGating::isSwitchedOn, this));
        !settings.isEmpty())
        obstacles += Tr::tr("It needs these settings: %1.").arg(settings);
    return obstacles.join(u' ');
}

QList<qint64> SkillGating::programsStamp()
{
    QList<qint64> stamp;
    for (const QString &folder : qEnvironmentVariable("PATH").split(u':'))
        stamp.append(QFileInfo(folder).lastModified().toMSecsSinceEpoch());
    return stamp;
}

bool SkillGating::hasProgram(const QString &name)
{
    if (!m_programs.contains(name))
        m_programs.insert(name, !QStandardPaths::findExecutable(name).isEmpty());
    return m_programs.value(name);
}

bool SkillGating::isSwitchedOn(const QString &path) const
{
    const QStringList keys = parseConfigPath(path).value_or(QStringList());
    if (keys.isEmpty())
        return false;
    const QJsonValue value = shownValueAt({&configSchema(), &m_config, {}}, keys);
    return value.isObject() || value.isArray() || value.toVariant().toBool();
}

} // namespace wheelhouse
