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
    Config &config = services->config;
    if (const Result<> unchanged = config.ensureUnchanged(call.text("baseHash"_L1)); !unchanged)
        co_return failure(unchanged);
    if (!config.current().settings)
        co_return failure(ErrorCode::Config, config.problem());
    QStringList tools;
    for (const ToolSpec &spec : services->toolbox.specs())
        tools += spec.name;
    const Draft saved(config.current(), config.locations(), tools);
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

Reply verdictOnLine(const Draft &draft, const QList<StoredGrant> &grants, const MethodCall &call)
{
    const QString agentId = call.text("agentId"_L1);
    const Settings &settings = draft.settings();
    const AgentSettings *agent = agentId.isEmpty() ? &settings.agents.first() : settings.findAgent(agentId);
    if (!agent)
        return failure(ErrorCode::NotFound, Tr::tr("The config has no agent named \"%1\".").arg(agentId));
    const QString folder = followPath(agent->workspace);
    const PolicyRequest request{u"exec"_s, folder, {RunsCommand{call.text("command"_L1), folder}}, {}};
    const Verdict verdict = *Rehearsal(draft, grants).judge(agent->id, {}, request);
    return QJsonObject{{u"command"_s, call["command"_L1]},
                       {u"decision"_s, nameOf(verdict.decision)},
                       {u"parts"_s, toJsonArray(verdict.parts)},
                       {u"reasons"_s, QJsonArray::fromStringList(verdict.reasons)}};
}

Task<Reply> testLine(Services *services, MethodCall call)
{
    const QList<StoredGrant> grants = services->store.grants.all();
    const Result<Drafted> drafted = co_await draftOf(services, call);
    if (!drafted)
        co_return failure(drafted);
    co_return co_await inPool(
        [drafted, grants, call] { return verdictOnLine(drafted->changed, grants, call); });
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
