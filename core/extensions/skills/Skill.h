#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace wheelhouse {

inline constexpr qint64 largestSkillBytes = 256'000;

/// What a skill needs of the computer that it is used on.
struct SkillNeeds
{
    QStringList systems; ///< Any one of them.
    QStringList programs;
    QStringList anyProgram;
    QStringList variables;
    QStringList settings; ///< Config paths that must be switched on.
};

/// A SKILL.md, as it was when it was read.
struct Skill
{
    QString name; ///< On one line, as is the description.
    QString description;
    QString path;            ///< Only its last name may be a link.
    QString settingsKey;     ///< Another name for it under `skills.entries`.
    QStringList triggers;    ///< Case folded.
    QByteArray instructions; ///< UTF-8, which takes half the room. Empty if the file could not be read.
    SkillNeeds needs;
    bool isListed = true;  ///< The model is told of it.
    bool isCommand = true; ///< `/name` brings it in.
    QString problem;       ///< Why it cannot be used, and the remedy.
};

/// The form in which names are compared, and typed after a slash.
QString skillId(const QString &name);

/// A skill that is named after its folder, since its file could not be read.
Skill brokenSkill(const QString &path, const QString &problem);
Skill readSkill(const QString &path);

} // namespace wheelhouse
