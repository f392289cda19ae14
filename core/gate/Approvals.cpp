#include "core/gate/Approvals.h"

#include "core/base/Ids.h"

namespace wheelhouse {
namespace {

// Timers stand still while the computer sleeps, so a long wait looks at the clock now and then.
constexpr qint64 longestExpiryCheckMs = 600'000;

qint64 timeLeftMs(const CallRecord &call)
{
    return call.approval["expiresAtMs"_L1].toInteger() - nowMs();
}

std::unexpected<Error> approvalFailure(ErrorCode code, const QString &message, QLatin1StringView reason)
{
    return failure(code, message, {{u"reason"_s, reason}});
}

std::unexpected<Error> approvalNotFound(const QString &id)
{
    return approvalFailure(ErrorCode::NotFound, Tr::tr("There is no approval request \"%1\".").arg(id),
                           "APPROVAL_NOT_FOUND"_L1);
}

QList<StoredGrant> grantsToSave(const CallRecord &call, const Answer &answer, const GrantChoice &choice)
{
    const QString sessionKey = answer.kind == Answer::Kind::AllowForSession ? call.sessionKey : QString();
    const qint64 expiresAtMs =
        answer.kind == Answer::Kind::AllowForTime ? answer.ts + choice.duration.count() : 0;
    QList<StoredGrant> grants;
    for (const QJsonValue offer : call.approval["request"_L1]["offers"_L1].toArray()) {
        if (!answer.savesRules() || offer["width"_L1] != choice.width)
            continue;
        for (const QJsonValue grant : offer["grants"_L1].toArray())
            grants.append(
                {newId(), call.agentId, answer.ts, sessionKey, expiresAtMs, grantFromJson(grant.toObject())});
    }
    return grants;
}

} // namespace

Task<std::optional<Answer>> Approvals::wait(CallRecord call, std::stop_token stop)
{
    const QString id = call.approvalId();
    const Waiter waiter{call, {}};
    m_waiters.append(waiter);
    m_events.publish(u"exec.approval.requested"_s, m_secrets.mask(call.approval));
    emit waitingChanged(call.sessionKey);

    QTimer expiry;
    expiry.setTimerType(Qt::PreciseTimer);
    expiry.callOnTimeout([&] {
        expireIfDue(id);
        expiry.start(
            std::chrono::milliseconds(std::clamp<qint64>(timeLeftMs(call), 1, longestExpiryCheckMs)));
    });
    expiry.start(0);
    const std::stop_callback onStop(stop,
                                    [&] { settle(id, {.kind = Answer::Kind::Cancelled, .ts = nowMs()}); });
    co_return co_await waiter.outcome.future();
}

Result<> Approvals::resolve(const QString &id, const Answer &answer, const GrantChoice &choice)
{
    expireIfDue(id);
    std::optional<CallRecord> call = m_store.calls.findByApproval(id);
    if (!call)
        return approvalNotFound(id);
    if (call->answer && call->answer->kind == answer.kind && call->answer->command == answer.command)
        return {};
    if (indexOf(id) < 0) {
        return approvalFailure(
            ErrorCode::InvalidRequest,
            Tr::tr("This request no longer waits: it was answered, stopped or has expired."),
            "APPROVAL_ALREADY_RESOLVED"_L1);
    }

    const QList<StoredGrant> grants = grantsToSave(*call, answer, choice);
    if (answer.savesRules() && grants.isEmpty()) {
        return approvalFailure(
            ErrorCode::InvalidRequest,
            Tr::tr("No \"%1\" rule could allow this request from now on. Allow it once, or deny it.")
                .arg(choice.width),
            "APPROVAL_ALLOW_ALWAYS_UNAVAILABLE"_L1);
    }

    // A yes that cannot be recorded leaves the question open. A no always counts.
    if (answer.allows()) {
        const Result<> saved = m_store.database.commitOrDiscard([&] {
            call->answer = answer;
            m_store.calls.save(*call);
            for (const StoredGrant &grant : grants)
                m_store.grants.add(grant);
        });
        if (!saved)
            return saved;
    }
    settle(id, answer);
    if (answer.savesRules())
        m_events.publish(u"grants.changed"_s);
    return {};
}

Result<QJsonObject> Approvals::find(const QString &id) const
{
    if (const std::optional<CallRecord> call = m_store.calls.findByApproval(id))
        return m_secrets.mask(call->approval);
    return approvalNotFound(id);
}

QJsonArray Approvals::pending() const
{
    QJsonArray approvals;
    for (const Waiter &waiter : m_waiters)
        approvals.append(m_secrets.mask(waiter.call.approval));
    return approvals;
}

bool Approvals::holdsUp(const QString &runId) const
{
    return std::ranges::any_of(m_waiters, [&](const Waiter &waiter) { return waiter.call.runId == runId; });
}

void Approvals::cancelSession(const QString &sessionKey)
{
    for (const Waiter &waiter : QList(m_waiters)) {
        if (waiter.call.sessionKey == sessionKey)
            settle(waiter.call.approvalId(), {.kind = Answer::Kind::Cancelled, .ts = nowMs()});
    }
}

void Approvals::suspend()
{
    for (const Waiter &waiter : std::exchange(m_waiters, {}))
        waiter.outcome.settle(std::nullopt);
}

void Approvals::settle(const QString &id, const Answer &answer)
{
    const qsizetype index = indexOf(id);
    if (index < 0)
        return;
    const Waiter waiter = m_waiters.takeAt(index);
    waiter.outcome.settle(answer);

    QJsonObject resolved = toJson(answer);
    resolved["id"_L1] = id;
    resolved["request"_L1] = waiter.call.approval["request"_L1];
    m_events.publish(u"exec.approval.resolved"_s, m_secrets.mask(resolved));
    emit waitingChanged(waiter.call.sessionKey);
}

void Approvals::expireIfDue(const QString &id)
{
    if (const qsizetype index = indexOf(id); index >= 0 && timeLeftMs(m_waiters[index].call) <= 0)
        settle(id, {.kind = Answer::Kind::Expired, .ts = nowMs()});
}

qsizetype Approvals::indexOf(const QString &id) const
{
    const auto found =
        std::ranges::find(m_waiters, id, [](const Waiter &each) { return each.call.approvalId(); });
    return found == m_waiters.end() ? -1 : found - m_waiters.begin();
}

} // namespace wheelhouse
