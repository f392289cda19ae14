#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/api/permissions/Audit.h"
#include "core/api/permissions/CommandRuleList.h"
#include "core/api/permissions/Suggestions.h"
#include "core/api/permissions/ToolMatrix.h"
#include "core/base/Json.h"
#include "core/config/ConfigEditor.h"
#include "core/policy/Disk.h"

namespace wheelhouse::review {
namespace {

struct Drafted
{
    Draft saved;
    Draft changed;
};

/// Makes the call's `changes` to the config as it is now, off the runtime's thread.
Task<Result<Drafted>> draftOf(Services *services, MethodCall call)
{
    co_await services->pluginTools.refresh({});
    Config &config = services->config;
    if (const Result<> unchanged = config.ensureUnchanged(call.text("baseHash"_L1)); !unchanged)
        co_return failure(unchanged);
    if (!config.current().settings)
        co_return failure(ErrorCode::Config, config.problem());
    QStringList tools;
    for (const ToolSpec &spec : services->toolbox.specs() + services->pluginTools.allSpecs())
        tools += spec.name;
    const Draft saved(config.current(), config.locations(), tools, services->plugins.toolNames());
    co_return co_await inPool([saved, changes = call["changes"_L1].toArray()] {
        Draft changed = saved;
        return changed.make(changes).transform([&] { return Drafted{saved, changed}; });
    });
}

QJsonArray ruleRows(const Draft &draft, const QList<PastCall> &calls)
{
    const auto hits = ruleHits(calls);
    QJsonArray rows;
    for (const auto &[rule, agentId] : commandRulesOf(draft.root())) {
        rows.append(
            QJsonObject{{u"pattern"_s, rule.pattern},
                        {u"decision"_s, nameOf(rule.decision)},
                        {u"source"_s, rule.source},
                        {u"agentId"_s, agentId},
                        {u"hits"_s, hits.value({rule.source, rule.pattern})},
                        {u"anyCode"_s, rule.decision == Decision::Allow && allowsAnyCode(rule.pattern)}});
    }
    return rows;
}

QJsonObject previewOf(const Drafted &drafted, const QList<PastCall> &calls, const QList<StoredGrant> &grants)
{
    const Draft &draft = drafted.changed;
    Rehearsal before(drafted.saved, grants);
    Rehearsal after(draft, grants);
    return {
        {u"hash"_s, drafted.saved.document().hash()},
        {u"changes"_s, draft.changes()},
        {u"tools"_s, QJsonArray::fromStringList(draft.tools())},
        {u"agents"_s, agentColumns(draft)},
        {u"profiles"_s, profileColumns(draft)},
        {u"rules"_s, ruleRows(draft, calls)},
        {u"suggestions"_s, suggestRules(calls, after, draft.locations())},
        {u"doubts"_s, QJsonArray::fromStringList(doubtsOf(draft.settings(), draft.locations()))},
        {u"recentCalls"_s, calls.size()},
        {u"impact"_s, draft.changes().isEmpty() ? QJsonArray() : replay(calls, before, after)},
    };
}

Task<Reply> previewDraft(Services *services, MethodCall call)
{
    const QList<PastCall> calls = pastCalls(*services->database);
    const QList<StoredGrant> grants = services->store.grants.all();
    const Result<Drafted> drafted = co_await draftOf(services, call);
    if (!drafted)
        co_return failure(drafted);
    co_return co_await inPool([drafted, calls, grants] { return previewOf(*drafted, calls, grants); });
}

Result<Seat> seatIn(const Draft &draft, const QString &agentId)
{
    const Settings &settings = draft.settings();
    const AgentSettings *agent = agentId.isEmpty() ? &settings.agents.first() : settings.findAgent(agentId);
    if (!agent)
        return failure(ErrorCode::NotFound, Tr::tr("The config has no agent named \"%1\".").arg(agentId));
    return Seat::ofMainSession(*agent, followPath(agent->workspace));
}

Task<Reply> testLine(Services *services, MethodCall call)
{
    const QList<StoredGrant> grants = services->store.grants.all();
    const Result<Drafted> drafted = co_await draftOf(services, call);
    const Result<Seat> seat = drafted.and_then(
        [&](const Drafted &drafts) { return seatIn(drafts.changed, call.text("agentId"_L1)); });
    if (!seat)
        co_return failure(seat);
    const QList<Effect> effects{RunsCommand{call.text("command"_L1), seat->workspace}};
    const Verdict verdict = co_await inPool([drafted, grants, seat, effects] {
        return Rehearsal(drafted->changed, grants)
            .judge(seat->agent.id, {}, {u"exec"_s, seat->workspace, effects, {}})
            .value_or(Verdict());
    });
    QJsonObject reply = toJson(co_await services->gate.planner().heedSandbox(*seat, effects, verdict));
    reply["command"_L1] = call["command"_L1];
    co_return reply;
}

Task<Reply> saveDraft(Services *services, MethodCall call)
{
    const Result<Drafted> drafted = co_await draftOf(services, call);
    if (!drafted)
        co_return failure(drafted);
    Config &config = services->config;
    co_return acknowledge(config.ensureUnchanged(drafted->saved.document().hash()).and_then([&] {
        return config.save({drafted->changed.document(), {}});
    }));
}

} // namespace
} // namespace wheelhouse::review

namespace wheelhouse {

void addPermissionMethods(MethodTable &table, Services &services)
{
    const Param changes{"changes"_L1, QJsonValue::Array};
    table.addAsync({u"permissions.preview"_s, Scope::Read, {changes}},
                   std::bind_front(review::previewDraft, &services));
    table.addAsync({u"permissions.test"_s,
                    Scope::Read,
                    {requiredText("command"_L1), optionalText("agentId"_L1), changes}},
                   std::bind_front(review::testLine, &services));
    table.addAsync({u"permissions.save"_s, Scope::Admin, {changes, requiredText("baseHash"_L1)}},
                   std::bind_front(review::saveDraft, &services));
    review::addSecurityMethods(table, services);
}

} // namespace wheelhouse
