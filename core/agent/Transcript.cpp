#include "core/agent/Transcript.h"

#include "core/base/Text.h"

namespace wheelhouse {

Transcript::Transcript(QString sessionKey, SessionStore &store, EventBus &events)
    : m_sessionKey(std::move(sessionKey))
    , m_store(store)
    , m_events(events)
    , m_messages(store.messages(m_sessionKey))
{}

QList<ToolCall> Transcript::openCalls() const
{
    // Results follow their reply, in the order of its calls.
    const auto reply = std::find_if(m_messages.rbegin(), m_messages.rend(),
                                    [](const Message &message) { return message.role != Role::ToolResult; });
    return reply == m_messages.rend() ? QList<ToolCall>() : reply->toolCalls.mid(reply - m_messages.rbegin());
}

QString Transcript::latestWords(Role role) const
{
    constexpr qsizetype length = 300;
    const auto latest = std::ranges::find(m_messages.rbegin(), m_messages.rend(), role, &Message::role);
    return latest == m_messages.rend() ? QString() : oneLine(textHead(latest->text, 2 * length), length);
}

void Transcript::append(Message message)
{
    const QJsonObject stored = m_store.append(m_sessionKey, message);
    m_messages.append(std::move(message));
    m_events.publish(u"session.message"_s, {{u"message"_s, stored}, {u"sessionKey"_s, m_sessionKey}});
}

} // namespace wheelhouse
