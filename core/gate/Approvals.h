#pragma once

#include "core/base/Async.h"
#include "core/base/EventBus.h"
#include "core/gate/KnownSecrets.h"
#include "core/store/Store.h"

namespace wheelhouse {

/// What to save along with a yes that reaches beyond its call.
struct GrantChoice
{
    QString width = u"exact"_s;            ///< Of one of the request's offers.
    std::chrono::milliseconds duration{0}; ///< For an answer that is for a time.
};

/// The calls that wait for a person. What it tells of them has secrets masked.
class Approvals : public QObject
{
    Q_OBJECT

public:
    Approvals(Store &store, KnownSecrets &secrets, EventBus &events)
        : m_store(store)
        , m_secrets(secrets)
        , m_events(events)
    {}

    /// Announces the call's approval, which is already stored, and waits for what becomes of it.
    /// Empty if the runtime stops first: the question then stands at its next start.
    Task<std::optional<Answer>> wait(CallRecord call, std::stop_token stop);

    /// A person's answer. Repeating the same one is no error.
    Result<> resolve(const QString &id, const Answer &answer, const GrantChoice &choice = {});
    Result<QJsonObject> find(const QString &id) const;
    /// Oldest first.
    QJsonArray pending() const;
    bool holdsUp(const QString &runId) const;

    /// Withdraws a session's questions.
    void cancelSession(const QString &sessionKey);
    /// Lets every waiter go without an answer.
    void suspend();

signals:
    void waitingChanged(const QString &sessionKey);

private:
    struct Waiter
    {
        CallRecord call;
        Promise<std::optional<Answer>> outcome;
    };

    void settle(const QString &id, const Answer &answer);
    void expireIfDue(const QString &id);
    qsizetype indexOf(const QString &id) const;

    Store &m_store;
    KnownSecrets &m_secrets;
    EventBus &m_events;
    QList<Waiter> m_waiters;
};

} // namespace wheelhouse
