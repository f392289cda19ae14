#pragma once

#include "core/config/Json5.h"
#include "core/config/Settings.h"
#include "core/extensions/skills/Skill.h"

#include <QHash>

namespace wheelhouse {

/// Holds skills against this computer and the config.
class SkillGating
{
public:
    SkillGating(const SkillSettings &settings, const Json5Node &config);

    /// Why the skill cannot be used here, with the remedy; empty if it can. Blocks.
    QString obstacleTo(const Skill &skill);

    /// Differs once a program has been put on PATH or taken off it.
    static QList<qint64> programsStamp();

private:
    bool hasProgram(const QString &name);
    bool isSwitchedOn(const QString &path) const;

    QStringList m_disabled;
    const Json5Node &m_config;
    QHash<QString, bool> m_programs;
};

} // namespace wheelhouse
