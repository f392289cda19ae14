#pragma once

#include <QJsonObject>

#include <optional>

namespace wheelhouse {

class TurnQueue;

// Our events, in the shapes that OpenClaw's clients expect.

/// Every event that those clients can get.
const QStringList &protocolEventNames();

/// There a delta also carries the whole text so far. Empty for an event that they do not know.
std::optional<QJsonObject> protocolChatEvent(QJsonObject event, const TurnQueue &turns);

/// The `agent` events that stand for a change of a tool call.
QList<QJsonObject> protocolAgentEvents(const QJsonObject &call);

} // namespace wheelhouse
