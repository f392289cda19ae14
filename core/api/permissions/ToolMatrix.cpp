#include "core/api/permissions/ToolMatrix.h"

#include "core/api/permissions/ProfileChanges.h"
#include "core/base/Json.h"
#include "core/config/ToolNames.h"
#include "core/policy/Profiles.h"

namespace wheelhouse::review {
namespace {

bool comesFromProfile(const VerdictPart &verdict)
{
    return verdict.source.startsWith("tools.profiles."_L1);
}

bool comesFromAgent(const VerdictPart &verdict)
{
    return verdict.source.startsWith("agents.entries"_L1);
}

QString originOf(const VerdictPart &verdict, const QString &agentId)
{
    if (verdict.source.isEmpty())
        return u"default"_s;
    if (comesFromProfile(verdict))
        return u"profile"_s;
    return agentId.isEmpty() || comesFromAgent(verdict) ? u"own"_s : u"shared"_s;
}

QJsonObject agentColumn(const Draft &draft, const QString &agentId)
{
    const Policy policy = draft.policyOf(agentId);
    QJsonArray cells;
    for (const QString &tool : draft.tools()) {
        const VerdictPart verdict = policy.judgeTool(tool);
        cells.append(merged(toJson(verdict), {{u"origin"_s, originOf(verdict, agentId)},
                                              {u"choices"_s, QJsonArray{"allow"_L1, "ask"_L1, "deny"_L1}}}));
    }
    return {{u"agentId"_s, agentId},
            {u"name"_s, draft.nameOfScope(agentId)},
            {u"profile"_s, draft.permissionsOf(agentId).profile},
            {u"cells"_s, cells}};
}

/// Takes out what the scope says about just this tool.
Edits withoutOwnRules(const ConfigNode &scope, const QString &tool, const PluginToolNames &plugins)
{
    const auto namesTool = [&](const QString &name) {
        const QString canonical = canonicalToolName(name);
        return canonical == tool
               || (name.contains(u'.') && plugins.standIns.value(canonical) == QStringList{tool});
    };
    Edits edits = removalsFrom(scope.at({u"tools"_s, u"denied"_s}), namesTool);
    for (const ConfigNode &rule : scope.at({u"permissions"_s, u"tools"_s}).members()) {
        if (namesTool(rule.key()))
            edits.append(removalOf(rule));
    }
    for (const ConfigNode &settings : scope[u"tools"_s].members()) {
        const ConfigNode enabled = settings[u"enabled"_s];
        if (namesTool(settings.key()) && enabled.given() == false)
            edits.append(removalOf(enabled));
    }
    return edits;
}

/// Lets the tool past the list that keeps it out, if that is in the scopes' power.
Edits admission(const QList<ConfigNode> &scopes, const QString &tool, const VerdictPart &verdict)
{
    if (comesFromProfile(verdict))
        return {appendTo(scopes.first().at({u"tools"_s, u"alsoAllowed"_s}), tool)};
    for (const ConfigNode &scope : scopes) {
        if (verdict.rule.isEmpty() && verdict.source == scope[u"tools"_s].path())
            return {appendTo(scope.at({u"tools"_s, u"allowed"_s}), tool)};
    }
    return {};
}

QString overruling(const QString &tool, const QString &agentId, const VerdictPart &winner)
{
    const QString setting =
        winner.rule.isEmpty() ? winner.source : Tr::tr("\"%1\" in %2").arg(winner.rule, winner.source);
    const bool isShared = !agentId.isEmpty() && !comesFromAgent(winner);
    return (isShared
                ? Tr::tr("%1 stays at “%2”, because %3 holds for all agents and the stricter setting wins. "
                         "Change that first.")
                : Tr::tr("%1 stays at “%2”, because of %3. Change that in the config first."))
        .arg(tool, nameOf(winner.decision), setting);
}

QString toolSummary(Decision decision)
{
    if (decision == Decision::Ask)
        return Tr::tr("Ask about %1 for %2");
    return decision == Decision::Allow ? Tr::tr("Allow %1 for %2") : Tr::tr("Deny %1 for %2");
}

} // namespace

QJsonArray agentColumns(const Draft &draft)
{
    QJsonArray columns{agentColumn(draft, {})};
    for (const AgentSettings &agent : draft.settings().agents)
        columns.append(agentColumn(draft, agent.id));
    return columns;
}

QJsonArray profileColumns(const Draft &draft)
{
    const QMap<QString, QStringList> own = draft.permissionsOf({}).profiles;
    QJsonArray columns;
    for (const ToolProfile &profile : profilesOf(draft)) {
        const bool isOwn = own.contains(profile.name);
        QJsonArray cells;
        for (const QString &tool : draft.tools()) {
            const VerdictPart verdict = judgeToolInProfile(tool, profile.name, own, draft.plugins());
            const QJsonArray choices{nameOf(decisionIfListed(tool)), "deny"_L1};
            cells.append(merged(toJson(verdict),
                                {{u"origin"_s, comesFromProfile(verdict) ? "unlisted"_L1 : "listed"_L1},
                                 {u"choices"_s, isOwn ? choices : QJsonArray()}}));
        }
        columns.append(QJsonObject{{u"name"_s, profile.name}, {u"builtIn"_s, !isOwn}, {u"cells"_s, cells}});
    }
    return columns;
}

Result<QString> setTool(Draft &draft, const QString &agentId, const QString &tool, Decision decision)
{
    const auto verdict = [&] { return draft.policyOf(agentId).judgeTool(tool); };
    const auto scopes = [&] { return scopesOf(draft.root(), agentId); };
    const auto clearOwnRules = [&] {
        Edits edits;
        for (const ConfigNode &scope : scopes())
            edits += withoutOwnRules(scope, tool, draft.plugins());
        return edits;
    };
    const auto admit = [&] { return admission(scopes(), tool, verdict()); };
    const auto addRule = [&] {
        return Edits{{scopes().first().at({u"permissions"_s, u"tools"_s, tool}).keys, nameOf(decision)}};
    };

    // Each step is taken only if those before it were not enough. A tool may be missing from the profile
    // and from the `allowed` list of two scopes.
    const std::array<std::function<Edits()>, 5> steps{clearOwnRules, admit, admit, admit, addRule};
    for (const auto &step : steps) {
        if (verdict().decision == decision)
            break;
        if (const Result<> edited = draft.edit(step()); !edited)
            return failure(edited);
    }
    if (const VerdictPart winner = verdict(); winner.decision != decision)
        return failure(ErrorCode::InvalidRequest, overruling(tool, agentId, winner), toJson(winner));
    return toolSummary(decision).arg(tool, draft.nameOfScope(agentId));
}

} // namespace wheelhouse::review
