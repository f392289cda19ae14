#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/base/Ids.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/gate/Judged.h"

namespace wheelhouse {
namespace {

constexpr qsizetype longestReason = 4'000;
constexpr qint64 usualGrantSeconds = 3'600;
constexpr qint64 longestGrantSeconds = 366LL * 86'400;

/// An edit needs no second yes, but a deny rule holds against it as against the model.
Result<> checkEdit(Services &services, const QString &id, const Answer &answer)
{
    const std::optional<CallRecord> call = services.store.calls.findByApproval(id);
    if (!call || answer.command.isEmpty())
        return {};
    PolicyRequest request = requestOfJudged(call->tool, call->judged);
    auto *run = request.effects.isEmpty() ? nullptr : std::get_if<RunsCommand>(&request.effects.first());
    if (!run || answer.kind != Answer::Kind::AllowOnce)
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("Only a command can be edited, and it is then allowed once."));
    if (answer.command.contains(Redactor::mask) && run->line.contains(Redactor::mask)) {
        return failure(
            ErrorCode::InvalidRequest,
            Tr::tr("\"%1\" stands for a secret, and an edit would run with those words in its place. "
                   "Replace them, or allow the command unedited.")
                .arg(Redactor::mask));
    }
    run->line = answer.command;
    return services.gate.planner()
        .judge(call->agentId, call->sessionKey, request)
        .and_then([](const Verdict &verdict) -> Result<> {
            if (verdict.decision != Decision::Deny)
                return {};
            return failure(ErrorCode::Forbidden,
                           Tr::tr("The edited command may not run: %1.").arg(verdict.reasons.join("; "_L1)));
        });
}

void stopTurnOf(Services &services, const QString &approvalId)
{
    const std::optional<CallRecord> call = services.store.calls.findByApproval(approvalId);
    const std::optional<Session> session = services.store.sessions.find(call ? call->sessionKey : QString());
    if (session && !call->runId.isEmpty())
        services.turns.abort(*session, call->runId);
}

Reply resolveApproval(Services &services, const MethodCall &call)
{
    const QString id = call.text("id"_L1);
    const Answer answer{
        .kind = fromName<Answer::Kind>(call.text("decision"_L1)).value_or(Answer::Kind::Cancelled),
        .resolvedBy = call.caller,
        .reason = textHead(call.text("reason"_L1).trimmed(), longestReason).toString(),
        .ts = nowMs(),
        .command = call.text("command"_L1)};
    if (!answer.allows() && answer.kind != Answer::Kind::Deny) {
        return failure(
            ErrorCode::InvalidRequest,
            Tr::tr("The decision is allow-once, allow-session, allow-timed, allow-always or deny."));
    }
    if (call["command"_L1].isString() && answer.command.trimmed().isEmpty())
        return failure(ErrorCode::InvalidRequest, Tr::tr("The edited command is empty."));
    const Result<qint64> seconds = call.count("seconds"_L1, usualGrantSeconds, longestGrantSeconds);
    if (!seconds)
        return failure(seconds);

    const GrantChoice choice{call["width"_L1].toString(GrantChoice().width), std::chrono::seconds(*seconds)};
    const Result<> resolved = checkEdit(services, id, answer).and_then([&] {
        return services.approvals.resolve(id, answer, choice);
    });
    if (resolved && !answer.allows() && call["stopTurn"_L1].toBool())
        stopTurnOf(services, id);
    return acknowledge(resolved);
}

Reply removeGrant(Services &services, const MethodCall &call)
{
    // Taking a right away holds at once, even while the disk refuses the change.
    services.store.grants.remove(call.text("id"_L1));
    services.events.publish(u"grants.changed"_s);
    return acknowledge(services.database->commit());
}

Reply pauseAgents(Services &services, const MethodCall &call)
{
    services.pause.set(call["paused"_L1].toBool());
    services.events.publish(u"pause.changed"_s, {{u"paused"_s, services.pause.isOn()}});
    return acknowledge({});
}

} // namespace

void addApprovalMethods(MethodTable &table, Services &services)
{
    const Param id = requiredText("id"_L1);
    table.add({u"exec.approval.list"_s, Scope::Approvals, {}},
              [&services](const MethodCall &) { return services.approvals.pending(); });
    table.add({u"exec.approval.get"_s, Scope::Approvals, {id}},
              [&services](const MethodCall &call) { return services.approvals.find(call.text("id"_L1)); });
    table.add({u"exec.approval.resolve"_s,
               Scope::Approvals,
               {id,
                requiredText("decision"_L1),
                optionalText("reason"_L1),
                optionalText("width"_L1),
                {"seconds"_L1, QJsonValue::Double},
                optionalText("command"_L1),
                {"stopTurn"_L1, QJsonValue::Bool}}},
              std::bind_front(resolveApproval, std::ref(services)));
    table.add({u"grants.list"_s, Scope::Read, {}}, [&services](const MethodCall &) {
        return services.secrets.mask({{u"grants"_s, toJsonArray(services.store.grants.all())}});
    });
    table.add({u"grants.remove"_s, Scope::Approvals, {id}}, std::bind_front(removeGrant, std::ref(services)));
    table.add({u"agents.pause"_s, Scope::Approvals, {{"paused"_L1, QJsonValue::Bool, Param::Required}}},
              std::bind_front(pauseAgents, std::ref(services)));
}

} // namespace wheelhouse
