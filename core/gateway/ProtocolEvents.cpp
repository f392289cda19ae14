#include "core/gateway/ProtocolEvents.h"

#include "core/agent/TurnQueue.h"
#include "core/base/Ids.h"
#include "core/base/Json.h"

namespace wheelhouse {
namespace {

QJsonArray textContent(const QString &text)
{
    return {QJsonObject{{u"text"_s, text}, {u"type"_s, "text"_L1}}};
}

} // namespace

const QStringList &protocolEventNames()
{
    static const QStringList names{u"agent"_s,
                                   u"chat"_s,
                                   u"config.changed"_s,
                                   u"exec.approval.requested"_s,
                                   u"exec.approval.resolved"_s,
                                   u"session.message"_s,
                                   u"sessions.changed"_s,
                                   u"shutdown"_s,
                                   u"tick"_s};
    return names;
}

std::optional<QJsonObject> protocolChatEvent(QJsonObject event, const TurnQueue &turns)
{
    const QString state = event.value("state"_L1).toString();
    if (state == "queued"_L1)
        return std::nullopt;
    if (state == "status"_L1)
        event["phase"_L1] = "starting_model"_L1;
    if (state != "delta"_L1)
        return event;

    const QString added = event.value("deltaText"_L1).toString();
    const Turn *turn = turns.active(event.value("sessionKey"_L1).toString());
    if (added.isEmpty() || !turn)
        return std::nullopt;
    const QString whole = turn->streamed().text;
    event.remove("deltaReasoning"_L1);
    event["message"_L1] = QJsonObject{
        {u"content"_s, textContent(whole)}, {u"role"_s, "assistant"_L1}, {u"timestamp"_s, nowMs()}};
    if (added.size() == whole.size())
        event["replace"_L1] = true; // After a tool call, a new reply begins.
    return event;
}

QList<QJsonObject> protocolAgentEvents(const QJsonObject &json)
{
    const CallRecord call = callFromJson(json);
    QList<QJsonObject> events;
    const auto add = [&](QLatin1StringView stream, QLatin1StringView phase, const QJsonObject &data) {
        const QJsonObject common{
            {u"name"_s, call.tool}, {u"phase"_s, phase}, {u"toolCallId"_s, call.toolCallId}};
        events.append({{u"agentId"_s, call.agentId},
                       {u"data"_s, merged(common, data)},
                       {u"runId"_s, call.runId},
                       {u"seq"_s, call.seq},
                       {u"sessionKey"_s, call.sessionKey},
                       {u"stream"_s, stream},
                       {u"ts"_s, nowMs()}});
    };

    if (call.runId.isEmpty())
        return events;
    if (call.state == CallRecord::State::Waiting) {
        add("lifecycle"_L1, "waiting-approval"_L1, {{u"approvalId"_s, json["approvalId"_L1]}});
        return events;
    }
    // A call that never ran has no duration, and has had no start event either.
    if (!call.durationMs)
        add("tool"_L1, "start"_L1,
            {{u"args"_s, parseJsonObject(call.arguments.toUtf8()).value_or(QJsonObject())}});
    if (call.hasEnded()) {
        const QJsonObject result{{u"content"_s, textContent(call.output)}, {u"details"_s, call.details}};
        add("tool"_L1, "result"_L1,
            {{u"isError"_s, call.state != CallRecord::State::Done}, {u"result"_s, result}});
    }
    return events;
}

} // namespace wheelhouse
