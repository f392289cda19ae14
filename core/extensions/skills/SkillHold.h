#pragma once

#include "core/extensions/skills/SkillSet.h"

namespace wheelhouse {

/// While it lives, the skill tool answers one run from the skills that its prompt lists, whatever
/// happens to their files. It belongs to the runtime's thread.
class SkillHold
{
public:
    SkillHold(QString runId, const SkillSet &skills);
    ~SkillHold();
    Q_DISABLE_COPY_MOVE(SkillHold)

    static std::optional<SkillSet> skillsOf(const QString &runId);

private:
    QString m_runId;
};

} // namespace wheelhouse
