#include "core/api/Methods.h"
#include "core/api/Services.h"

namespace wheelhouse {
namespace {

Task<Reply> listSkills(Services *services, MethodCall call)
{
    const QString agentId = call.text("agentId"_L1);
    const QString sessionKey = call.text("sessionKey"_L1);
    const Result<Session> session =
        sessionKey.isEmpty() ? services->sessions.draft(agentId) : services->sessions.findOrDraft(sessionKey);
    const Result<AgentSettings> agent = session.and_then(
        [&](const Session &found) { return agentSettings(services->config, found.agentId); });
    if (!agent)
        co_return failure(agent);

    const SkillSet skills = co_await services->skills.skillsOf(*agent, session->folder);
    QJsonArray rows;
    for (const Skill &skill : skills.all()) {
        rows.append(QJsonObject{{u"allowed"_s, skills.allows(skill)},
                                {u"description"_s, skill.description},
                                {u"eligible"_s, skill.problem.isEmpty()},
                                {u"name"_s, skill.name},
                                {u"path"_s, skill.path},
                                {u"problem"_s, skill.problem}});
    }
    co_return QJsonObject{{u"skills"_s, rows}};
}

} // namespace

void addSkillMethods(MethodTable &table, Services &services)
{
    table.addAsync(
        {u"skills.list"_s, Scope::Read, {optionalText("agentId"_L1), optionalText("sessionKey"_L1)}},
        std::bind_front(listSkills, &services));
}

} // namespace wheelhouse
