#pragma once

#include "core/base/EventBus.h"
#include "core/store/SessionStore.h"

namespace wheelhouse {

/// One session's messages in memory, kept in step with the store and the interfaces.
class Transcript
{
public:
    Transcript(QString sessionKey, SessionStore &store, EventBus &events);

    const QList<Message> &messages() const { return m_messages; }
    /// The calls of the last reply that have no result yet.
    QList<ToolCall> openCalls() const;
    /// The start of the latest message in that role, on one line.
    QString latestWords(Role role) const;

    void append(Message message);

private:
    QString m_sessionKey;
    SessionStore &m_store;
    EventBus &m_events;
    QList<Message> m_messages;
};

} // namespace wheelhouse
