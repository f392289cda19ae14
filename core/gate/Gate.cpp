#include "core/gate/Gate.h"

#include "core/base/Ids.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/config/ToolNames.h"
#include "core/gate/Judged.h"
#include "core/gate/Question.h"
#include "core/gate/RateLimits.h"
#include "core/tools/ProcessTable.h"

#include <QElapsedTimer>

namespace wheelhouse {
namespace {

using CallState = CallRecord::State;

constexpr qsizetype liveOutputLength = 16'000;

QString refusalText(const Answer &answer)
{
    if (answer.kind == Answer::Kind::Expired)
        return u"Not run: nobody answered the approval request in time."_s;
    if (answer.kind == Answer::Kind::Cancelled)
        return u"Not run: it was stopped while it waited for approval."_s;
    if (!answer.reason.isEmpty())
        return u"Not run: the request was denied. Reason: %1"_s.arg(answer.reason);
    return u"Not run: the user denied it. Do not try another way to do the same thing."_s;
}

/// The call's arguments, with the command that the person edited it to.
QString argumentsAsAllowed(const CallRecord &call)
{
    if (!call.answer || call.answer->command.isEmpty())
        return call.arguments;
    QJsonObject arguments = parseJsonObject(call.arguments.toUtf8()).value_or(QJsonObject());
    arguments.remove("cmd"_L1);
    arguments["command"_L1] = call.answer->command;
    return QString::fromUtf8(toJsonText(arguments));
}

/// Whether the person's yes was to this very question, apart from their own edit of the command.
bool isAnswered(const Question &question, const CallRecord &call, const QString &approvedFingerprint)
{
    const bool edited = call.answer && !call.answer->command.isEmpty();
    const QString shown = call.approval["request"_L1]["command"_L1].toString();
    return (edited ? question.withLine(shown) : question).fingerprint() == approvedFingerprint;
}

QString editNotice(const CallRecord &call)
{
    if (!call.answer || call.answer->command.isEmpty())
        return {};
    return u"[The user edited the command. This ran in its place: %1]\n"_s.arg(call.answer->command);
}

bool changesAnything(const Effect &effect)
{
    const auto *touch = std::get_if<TouchesPath>(&effect);
    return !touch || touch->access == TouchesPath::Access::Write;
}

} // namespace

Gate::Gate(const Config &config, Store &store, const Toolbox &toolbox, Approvals &approvals, Pause &pause,
           KnownSecrets &secrets, EventBus &events)
    : m_config(config)
    , m_store(store)
    , m_toolbox(toolbox)
    , m_approvals(approvals)
    , m_pause(pause)
    , m_secrets(secrets)
    , m_events(events)
    , m_policies(config, store.grants)
    , m_confiner(config)
{
    for (CallRecord &call : m_store.calls.unfinished()) {
        if (call.state == CallState::Running) {
            close(call, CallState::Interrupted,
                  u"%1\n[Wheelhouse stopped while this ran. It may have had part or all of its effect.]"_s
                      .arg(call.output)
                      .trimmed());
        } else if (call.runId.isEmpty()) {
            call.answer = Answer{.kind = Answer::Kind::Cancelled, .ts = nowMs()};
            close(call, CallState::Interrupted, refusalText(*call.answer));
        }
    }
}

Task<CallRecord> Gate::pass(CallRequest request)
{
    CallRecord call = recordOf(request);
    QString approved;
    // The world may change while a person thinks, so each answer is followed by a fresh look.
    while (!call.hasEnded()) {
        if (call.awaitsAnswer()) {
            call.answer = co_await m_approvals.wait(call, request.stop);
            if (!call.answer)
                break;
            if (!call.answer->allows()) {
                const bool stopped = call.answer->kind == Answer::Kind::Cancelled;
                co_return close(call, stopped ? CallState::Interrupted : CallState::Denied,
                                refusalText(*call.answer));
            }
            approved = call.approval.value("fingerprint"_L1).toString();
        }

        if (!co_await m_pause.lifted(request.stop))
            co_return close(call, CallState::Interrupted,
                            u"Not run: it was stopped while all agents were paused."_s);

        const Result<Plan> planned = co_await plan(&call, request);
        if (!planned) {
            const bool denied = planned.error().code == ErrorCode::Forbidden;
            co_return close(call, denied ? CallState::Denied : CallState::Failed, planned.error().message);
        }
        const PreparedCall &prepared = planned->prepared;
        if (planned->verdict.decision == Decision::Allow)
            co_return co_await run(call, prepared, request.stop);

        Result<QString> diff;
        if (prepared.preview)
            diff = co_await inPool(prepared.preview);
        if (!diff)
            co_return close(call, CallState::Failed, diff.error().message);
        const Question question{prepared.effects,     m_secrets.redactor().redact(*diff),
                                planned->verdict,     planned->workspace,
                                request.sessionTitle, request.ledBy,
                                call.confinement};
        if (isAnswered(question, call, approved))
            co_return co_await run(call, prepared, request.stop);
        if (const Result<> asked = ask(call, question); !asked)
            co_return close(call, CallState::Failed, u"Not run: "_s + asked.error().message);
    }
    co_return call;
}

CallRecord Gate::skip(const CallRequest &request, const QString &why)
{
    const CallRecord call = recordOf(request);
    return call.hasEnded() ? call : close(call, CallState::Interrupted, u"Not run: "_s + why);
}

Result<QList<ToolSpec>> Gate::offeredTools(const QString &agentId)
{
    return m_policies.of(agentId).transform([&](const Policy &policy) {
        QList<ToolSpec> offered = m_toolbox.specs();
        offered.removeIf([&](const ToolSpec &spec) { return !policy.offers(spec.name); });
        if (const auto exec = std::ranges::find(offered, u"exec"_s, &ToolSpec::name); exec != offered.end())
            exec->description +=
                agentSettings(m_config, agentId).transform(sandboxNotice).value_or(QString());
        return offered;
    });
}

Result<Verdict> Gate::judge(const QString &agentId, const QString &sessionKey, PolicyRequest request)
{
    request.outputDir = outputFolder(m_config.locations().outputDir(), agentId, false);
    return m_policies.of(agentId, sessionKey).transform([&](const Policy &policy) {
        return policy.decide(request);
    });
}

Task<Result<Gate::Plan>> Gate::plan(CallRecord *call, CallRequest request)
{
    const Result<Seat> seat =
        agentSettings(m_config, request.agentId).and_then([&](const AgentSettings &agent) {
            return Seat::of(agent, request.sessionKey, request.workspace);
        });
    if (!seat)
        co_return failure(seat);
    Result<PreparedCall> prepared =
        m_toolbox.prepare(call->tool, argumentsAsAllowed(*call), contextOf(request, *seat));
    if (!prepared)
        co_return failure(prepared);
    call->summary = prepared->summary;

    const Result<Verdict> verdict = decide(*call, {call->tool, seat->workspace, prepared->effects});
    if (!verdict)
        co_return failure(verdict);
    if (verdict->decision == Decision::Deny)
        co_return failure(ErrorCode::Forbidden,
                          u"Not run: denied by policy: "_s + call->reasons.join("; "_L1));

    // What a person has allowed runs where they were told that it would.
    const Result<Confinement> confinement =
        co_await m_confiner.confine(*seat, prepared->effects, verdict->onlyReads && !call->answer);
    if (!confinement) {
        call->decision = Decision::Deny;
        call->reasons = {confinement.error().message};
        call->confinement = {};
        co_return failure(ErrorCode::Forbidden, u"Not run: "_s + confinement.error().message);
    }
    call->confinement = prepared->confinement.value_or(*confinement).toJson();
    if (prepared->runIn)
        prepared->run = std::bind_front(prepared->runIn, *confinement);
    co_return Plan{*prepared, *verdict, seat->workspace};
}

Result<Verdict> Gate::decide(CallRecord &call, const PolicyRequest &request)
{
    Result<Verdict> verdict = judge(call.agentId, call.sessionKey, request);
    if (!verdict)
        return verdict;
    if (verdict->decision != Decision::Deny) {
        if (const std::optional<QString> exceeded =
                exceededRateLimit(*m_config.settings(), m_store.calls, call))
            verdict = Verdict{.decision = Decision::Deny, .reasons = {*exceeded}};
    }
    // The log keeps why a person was asked, even if their answer has since become a rule.
    if (!call.answer || verdict->decision != Decision::Allow) {
        call.decision = verdict->decision;
        call.reasons = verdict->reasons;
        call.judged = m_secrets.redactor().redactJson(judgedRecord(request, *verdict)).toObject();
    }
    return verdict;
}

CallRecord Gate::recordOf(const CallRequest &request)
{
    if (std::optional<CallRecord> stored = m_store.calls.find(request.call.callId))
        return *stored;
    return {.callId = request.call.callId,
            .seq = m_store.calls.takeSeq(),
            .toolCallId = request.call.id,
            .sessionKey = request.sessionKey,
            .agentId = request.agentId,
            .runId = request.runId,
            .tool = canonicalToolName(request.call.name),
            .arguments = request.call.arguments,
            .createdAtMs = nowMs()};
}

ToolContext Gate::contextOf(const CallRequest &request, const Seat &seat)
{
    ToolContext context;
    context.agentId = request.agentId;
    context.sessionKey = request.sessionKey;
    context.runId = request.runId;
    context.callId = request.call.callId;
    context.workspace = seat.workspace;
    context.inSandbox = seat.inSandbox;
    context.redactor = m_secrets.redactor();
    context.stop = request.stop;
    context.onOutput = [this, callId = context.callId](const QString &text) { addOutput(callId, text); };
    return context;
}

Result<> Gate::ask(CallRecord &call, const Question &question)
{
    CallRecord waiting = call;
    waiting.state = CallState::Waiting;
    waiting.answer.reset();
    waiting.approval = question.toApproval(call, m_config.settings()->approvalTimeout);
    const Result<> saved = m_store.database.commitOrDiscard([&] { m_store.calls.save(waiting); });
    if (saved) {
        call = waiting;
        m_events.publish(u"tool.call"_s, toJson(call));
    }
    return saved;
}

Task<CallRecord> Gate::run(CallRecord call, PreparedCall prepared, std::stop_token stop)
{
    if (stop.stop_requested())
        co_return close(call, CallState::Interrupted, u"Not run: it was stopped first."_s);

    // Nothing changes before the record of it is on disk, so that a crash can never repeat it.
    const bool changes = std::ranges::any_of(prepared.effects, changesAnything);
    call.state = CallState::Running;
    call.ranAtMs = nowMs();
    m_store.calls.save(call);
    if (const Result<> saved = changes ? m_store.database.commit() : Result<>(); !saved)
        co_return close(call, CallState::Failed, u"Not run: "_s + saved.error().message);
    m_events.publish(u"tool.call"_s, toJson(call));

    QElapsedTimer clock;
    clock.start();
    m_running.insert(call.callId, call);
    const ToolResult result = co_await prepared.run();
    m_running.remove(call.callId);

    call.durationMs = clock.elapsed();
    call.details = m_secrets.redactor().redactJson(result.details).toObject();
    const CallState failed = stop.stop_requested() ? CallState::Interrupted : CallState::Failed;
    call = close(call, result.isError ? failed : CallState::Done, editNotice(call) + result.text);
    if (changes)
        std::ignore = m_store.database.commit(); // A failure keeps the record, and ends the turn.
    co_return call;
}

void Gate::addOutput(const QString &callId, const QString &text)
{
    const auto call = m_running.find(callId);
    if (call == m_running.end())
        return;
    call->output = textTail(call->output + text, liveOutputLength).toString();
    if (!m_store.database.isBehind())
        m_store.calls.save(*call);
    m_events.publish(u"tool.output"_s,
                     {{u"callId"_s, callId}, {u"sessionKey"_s, call->sessionKey}, {u"text"_s, text}});
}

CallRecord Gate::close(CallRecord call, CallState state, const QString &output)
{
    call.state = state;
    call.output = m_secrets.redactor().redact(output);
    m_store.calls.save(call);
    m_events.publish(u"tool.call"_s, toJson(call));
    return call;
}

} // namespace wheelhouse
