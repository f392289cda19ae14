#pragma once

#include "core/extensions/skills/ChangeWatch.h"
#include "core/extensions/skills/Skill.h"

#include <QDateTime>
#include <QSet>

namespace wheelhouse {

/// A folder that skills are looked for in. Both paths have their links resolved.
struct SkillRoot
{
    QString folder;
    /// The workspace or project that it belongs to, which no link may leave. Empty for a folder of the
    /// user's own, where a link at the top level may lead anywhere.
    QString bounds;

    bool operator==(const SkillRoot &) const = default;
};

/// The skills below one root, as they were at one moment.
class SkillScan
{
public:
    /// Blocks.
    explicit SkillScan(SkillRoot root);

    const SkillRoot &root() const { return m_root; }
    /// In the order of their paths.
    const QList<Skill> &skills() const { return m_skills; }
    /// Takes the same short time however many skills there are.
    bool isCurrent() const;

private:
    void search(const QString &folder, const QString &bounds, int depth);
    void follow(const QString &link, const QString &bounds, int depth);
    void keep(const QString &file);
    void refuse(const QString &folder, const QString &problem);

    SkillRoot m_root;
    QDateTime m_rootChangedAt;
    ChangeWatch m_watch;
    QList<Skill> m_skills;
    QSet<QString> m_searched;
    QStringList m_missingTargets;
    qint64 m_keptBytes = 0;
};

} // namespace wheelhouse
