#pragma once

#include "core/base/EventBus.h"
#include "core/gate/CallRequest.h"
#include "core/gate/KnownSecrets.h"
#include "core/store/Store.h"

namespace wheelhouse {

/// Stores and announces each step of a call, with secrets masked. A record's arguments are for people
/// to read: what runs comes from the request.
class CallJournal
{
public:
    /// Closes the calls that the last process left unfinished, except those that a turn waits on.
    CallJournal(Store &store, KnownSecrets &secrets, EventBus &events);

    /// The stored record, or a new one that is not stored yet.
    CallRecord open(const CallRequest &request);
    /// Makes the call wait for an answer. A failure leaves it as it was.
    Result<> hold(CallRecord &call, const QJsonObject &approval);
    /// With `durably`, fails unless the record has reached the disk.
    Result<> start(CallRecord &call, bool durably);
    void addOutput(const QString &callId, const QString &text);
    CallRecord close(CallRecord call, CallRecord::State state, const QString &output);
    /// For a call whose answer is not a yes.
    CallRecord closeRefused(const CallRecord &call);

private:
    /// The question and its answer stay exact only for as long as the call may yet start.
    void maskApproval(CallRecord &call);

    Store &m_store;
    KnownSecrets &m_secrets;
    EventBus &m_events;
    QHash<QString, CallRecord> m_running;
};

} // namespace wheelhouse
