#pragma once

#include "core/config/Settings.h"
#include "core/extensions/skills/Skill.h"

#include <QHash>

namespace wheelhouse {

/// The skills of one agent in one folder, at one moment.
class SkillSet
{
public:
    SkillSet() = default;
    /// `found` is strongest first, and each skill that cannot be used has its problem.
    SkillSet(QList<Skill> found, const std::optional<QStringList> &allowedNames);

    /// Broken, ineligible and shadowed ones too.
    const QList<Skill> &all() const { return m_all; }
    /// Whether the agent's own list of skills has room for it.
    bool allows(const Skill &skill) const;
    bool hasUsable() const { return !m_usable.isEmpty(); }

    /// A skill that the agent can use. The error is worded for the model.
    Result<Skill> find(const QString &name) const;
    /// The skill that a message names with a leading slash, or null.
    const Skill *commandIn(const QString &message) const;
    /// The skills that have a trigger in the message.
    QList<Skill> triggeredBy(const QString &message) const;

    /// Names and descriptions, for the system prompt. Empty if there are none.
    const QString &listing() const { return m_listing; }
    bool isListingCut() const { return m_isListingCut; }

private:
    void writeListing(const QList<qsizetype> &listed);

    QList<Skill> m_all;
    std::optional<QStringList> m_allowedIds;
    QHash<QString, qsizetype> m_usable; ///< Places in `m_all`, by id.
    QList<qsizetype> m_withTriggers;
    QString m_listing;
    bool m_isListingCut = false;
};

} // namespace wheelhouse
