#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/extensions/clawhub/HubRecords.h"
#include "core/extensions/clawhub/SkillBundle.h"
#include "core/policy/Disk.h"

namespace wheelhouse {
namespace {

/// Whose skills a call asks about.
struct SkillAudience
{
    AgentSettings agent;
    QString projectFolder;
};

Result<SkillAudience> skillAudienceOf(const Services &services, const MethodCall &call)
{
    const QString sessionKey = call.text("sessionKey"_L1);
    const Result<Session> session = sessionKey.isEmpty() ? services.sessions.draft(call.text("agentId"_L1))
                                                         : services.sessions.findOrDraft(sessionKey);
    return session.and_then([&](const Session &found) {
        return agentSettings(services.config, found.agentId).transform([&](const AgentSettings &agent) {
            return SkillAudience{agent, found.folder};
        });
    });
}

QJsonObject skillEntry(const Skill &skill, const SkillSet &skills)
{
    return {{u"allowed"_s, skills.allows(skill)},
            {u"description"_s, skill.description},
            {u"eligible"_s, skill.problem.isEmpty()},
            {u"name"_s, skill.name},
            {u"path"_s, skill.path},
            {u"problem"_s, skill.problem}};
}

/// Blocks.
QJsonObject withSkillFiles(QJsonObject entry, const Skill &skill)
{
    entry["text"_L1] = QString::fromUtf8(skill.instructions);
    const QString folder = parentOf(skill.path);
    // The folder of a skill that could not be read may be one that a link must not reach.
    const SkillBundle bundle =
        skill.instructions.isEmpty() ? SkillBundle() : SkillBundle::read(folder).value_or(SkillBundle());
    QJsonArray files;
    for (const BundleFile &file : bundle.files)
        files.append(file.path);
    entry["files"_L1] = files;

    if (const Result<SkillOrigin> origin = SkillOrigin::read(folder)) {
        const QString ownerFolder = fileNameOf(parentOf(folder)).toString();
        const QString name = fileNameOf(folder).toString();
        entry["installed"_L1] =
            QJsonObject{{u"edited"_s, origin->fingerprint != bundle.fingerprint()},
                        {u"ref"_s, ownerFolder.startsWith(u'@') ? QString(ownerFolder + u'/' + name) : name},
                        {u"version"_s, origin->version}};
    }
    return entry;
}

Task<Reply> listSkills(Services *services, MethodCall call)
{
    const Result<SkillAudience> audience = skillAudienceOf(*services, call);
    if (!audience)
        co_return failure(audience);
    const SkillSet skills = co_await services->skills.skillsOf(audience->agent, audience->projectFolder);
    QJsonArray rows;
    for (const Skill &skill : skills.all())
        rows.append(skillEntry(skill, skills));
    co_return QJsonObject{{u"skills"_s, rows}};
}

Task<Reply> getSkill(Services *services, MethodCall call)
{
    const Result<SkillAudience> audience = skillAudienceOf(*services, call);
    if (!audience)
        co_return failure(audience);
    const SkillSet skills = co_await services->skills.skillsOf(audience->agent, audience->projectFolder);
    const QString path = call.text("path"_L1);
    const QString id = skillId(call.text("name"_L1));
    const auto skill = std::ranges::find_if(skills.all(), [&](const Skill &candidate) {
        return path.isEmpty() ? skillId(candidate.name) == id : candidate.path == path;
    });
    if (skill == skills.all().end())
        co_return failure(ErrorCode::NotFound, Tr::tr("There is no such skill. Take one from the list."));
    const QJsonObject entry =
        co_await inPool([&] { return withSkillFiles(skillEntry(*skill, skills), *skill); });
    co_return services->secrets.mask(entry);
}

Task<Reply> listSkillCommands(Services *services, MethodCall call)
{
    const Result<SkillAudience> audience = skillAudienceOf(*services, call);
    if (!audience)
        co_return failure(audience);
    // As a turn sees them: an agent that is denied the skill tool has none.
    const Result<Briefing> briefing =
        co_await services->briefer.brief(audience->agent, audience->projectFolder);
    if (!briefing)
        co_return failure(briefing);
    QJsonArray rows;
    for (const Skill &skill : briefing->skills.all()) {
        const QString word = skillId(skill.name);
        if (briefing->skills.commandIn(u'/' + word) == &skill)
            rows.append(QJsonObject{{u"description"_s, skill.description}, {u"name"_s, word}});
    }
    co_return QJsonObject{{u"commands"_s, rows}};
}

} // namespace

void addSkillMethods(MethodTable &table, Services &services)
{
    const QList<Param> audience{optionalText("agentId"_L1), optionalText("sessionKey"_L1)};
    table.addAsync({u"skills.list"_s, Scope::Read, audience}, std::bind_front(listSkills, &services));
    table.addAsync(
        {u"skills.get"_s, Scope::Read, audience + QList{optionalText("name"_L1), optionalText("path"_L1)}},
        std::bind_front(getSkill, &services));
    table.addAsync({u"skills.commands"_s, Scope::Read, audience},
                   std::bind_front(listSkillCommands, &services));
}

} // namespace wheelhouse
