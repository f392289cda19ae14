#include "core/extensions/skills/SkillHold.h"

namespace wheelhouse {
namespace {

QHash<QString, SkillSet> &heldSkills()
{
    thread_local QHash<QString, SkillSet> byRun;
    return byRun;
}

} // namespace

SkillHold::SkillHold(QString runId, const SkillSet &skills)
    : m_runId(std::move(runId))
{
    heldSkills().insert(m_runId, skills);
}

SkillHold::~SkillHold()
{
    heldSkills().remove(m_runId);
}

std::optional<SkillSet> SkillHold::skillsOf(const QString &runId)
{
    const auto held = heldSkills().constFind(runId);
    return held == heldSkills().cend() ? std::nullopt : std::optional(*held);
}

} // namespace wheelhouse
