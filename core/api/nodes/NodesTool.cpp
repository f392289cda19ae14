#include "core/api/nodes/NodesTool.h"

#include "core/api/Services.h"
#include "core/base/AttachmentJson.h"
#include "core/base/EnumList.h"
#include "core/base/Text.h"
#include "core/canvas/ItemStore.h"
#include "core/nodes/NodeAction.h"
#include "core/tools/commands/Excerpt.h"

namespace wheelhouse {
namespace {

/// One command for a node, and how to put it to a person.
struct NodeErrand
{
    QJsonObject params;
    QString title; ///< With %1 for the node.
    QString text;
    ActsOn::Asks asks = ActsOn::Asks::UntilAllowed;
};

/// The arguments of the `canvas` call that would make the session's item again.
Result<QString> canvasCallOf(Services &services, const QString &sessionKey, const QString &name)
{
    constexpr qint64 mostItems = 200;
    const canvas::ItemStore items(*services.database);
    for (const canvas::ItemVersion &shown : items.list(sessionKey, mostItems, 0)) {
        if (shown.item.name.compare(name, Qt::CaseInsensitive) != 0)
            continue;
        if (shown.type == canvas::ItemType::Chart || shown.type == canvas::ItemType::Table)
            return items.source(shown);
        return QString::fromUtf8(toJsonText(QJsonObject{{u"data"_s, items.source(shown)},
                                                        {u"name"_s, shown.item.name},
                                                        {u"title"_s, shown.title},
                                                        {u"type"_s, nameOf(shown.type)}}));
    }
    return refusal(uR"(present needs the name of an item on this session's canvas in "text".)"_s);
}

Result<NodeErrand> errandOf(Services &services, NodeAction action, const Arguments &arguments,
                            const ToolContext &context)
{
    using enum ActsOn::Asks;
    const QString text = arguments.text("text"_L1);
    if (text.isEmpty() && (action == NodeAction::Which || action == NodeAction::Notify))
        return refusal(uR"(%1 needs "text".)"_s.arg(nameOf(action)));
    switch (action) {
    case NodeAction::Which:
        return NodeErrand{{{u"bins"_s, QJsonArray::fromStringList(text.simplified().split(u' '))}},
                          Tr::tr("look for programs on the node %1"),
                          text,
                          Never};
    case NodeAction::Notify:
        return NodeErrand{{{u"body"_s, context.redactor.redact(text)}, {u"title"_s, context.agentId}},
                          Tr::tr("show a notification on the node %1"),
                          text};
    case NodeAction::Present:
        return canvasCallOf(services, context.sessionKey, text).transform([&](const QString &call) {
            return NodeErrand{{{u"call"_s, call}}, Tr::tr("show a canvas item on the node %1"), text};
        });
    case NodeAction::Browser: {
        const QJsonObject call = arguments.value("browser"_L1).toObject();
        return NodeErrand{call, Tr::tr("use the browser of the node %1"),
                          QString::fromUtf8(toJsonText(call))};
    }
    case NodeAction::Screen:
        return NodeErrand{{}, Tr::tr("see the screen of the node %1"), commandOf(action), Always};
    case NodeAction::Camera:
        return NodeErrand{{}, Tr::tr("take a photo with the node %1"), commandOf(action), Always};
    default: {
        const int seconds = arguments.integer("seconds"_L1, usualRecordingSeconds);
        return NodeErrand{{{u"durationMs"_s, seconds * 1'000}},
                          Tr::tr("record sound with the node %1"),
                          Tr::tr("%n seconds", nullptr, int(seconds)),
                          Always};
    }
    }
}

Task<ToolResult> keepRecording(MediaStore *media, QString callId, QByteArray sound)
{
    const Result<Attachment> kept = co_await media->keep(
        {.mimeType = u"audio/wav"_s, .name = u"microphone.wav"_s, .data = sound}, "call:"_L1 + callId);
    if (!kept)
        co_return errorResult(kept.error());
    co_return ToolResult{.text = u"Recorded as the WAV file %1"_s.arg(media->pathOf(kept->id)),
                         .details = {{u"recording"_s, toJson(*kept)}}};
}

Task<ToolResult> runErrand(NodeAccess access, KnownNode node, NodeAction action, QJsonObject params,
                           ToolContext context)
{
    const Reply payload =
        co_await access.calls.invoke(node.id(), commandOf(action), params, nodeConsentTime, context.stop);
    if (!payload)
        co_return errorResult(payload.error());
    QJsonObject rest = payload->toObject();
    const QByteArray captured = QByteArray::fromBase64(rest.take("base64"_L1).toString().toLatin1());
    if (isCapture(action) && captured.isEmpty())
        co_return ToolResult{.text = u"The node sent no capture."_s, .isError = true};
    if (action == NodeAction::Microphone)
        co_return co_await keepRecording(&access.services.media, context.callId, captured);

    Excerpt told;
    told.append(rest.value("text"_L1).toString(QString::fromUtf8(toJsonText(rest))));
    ToolResult result{.text = withoutControls(told.text()), .details = {{u"nodeId"_s, node.id()}}};
    if (!captured.isEmpty())
        result.attachments = {{.name = u"%1 of %2"_s.arg(nameOf(action), node.name()), .data = captured}};
    co_return result;
}

Task<ToolResult> describeNodes(const Nodes *nodes)
{
    QStringList lines;
    for (const KnownNode &node : nodes->all()) {
        if (!node.isApproved())
            continue;
        QStringList actions;
        for (const QString &command : node.commands()) {
            if (const std::optional<NodeAction> action = actionOfCommand(command))
                actions += nameOf(*action);
        }
        lines += u"%1 (%2, %3): %4"_s.arg(node.name(), node.shortId(),
                                          node.isConnected() ? u"connected"_s : u"not connected"_s,
                                          actions.join(", "_L1));
    }
    co_return ToolResult{.text = lines.isEmpty() ? u"No node is paired."_s : lines.join(u'\n')};
}

Result<PreparedCall> prepareNodesCall(const NodeAccess &access, const Arguments &arguments,
                                      const ToolContext &context)
{
    if (context.inSandbox)
        return nodesAreOutsideSandbox();
    const std::optional<NodeAction> action = fromName<NodeAction>(arguments.text("action"_L1));
    if (!action) {
        return PreparedCall{.summary = u"list"_s,
                            .effects = {ActsOn{u"node"_s, u"list"_s, Tr::tr("list the nodes"), u"list"_s,
                                               ActsOn::Asks::Never}},
                            .run = std::bind_front(describeNodes, &access.nodes)};
    }
    if (action == NodeAction::Run)
        return prepareRunOnNode(access, arguments, context);

    const Result<KnownNode> node = access.reach(arguments, commandOf(*action), context);
    if (!node)
        return failure(node);
    return errandOf(access.services, *action, arguments, context).transform([&](const NodeErrand &errand) {
        const ActsOn effect{.kind = u"node"_s,
                            .target = u"node %1 %2"_s.arg(node->shortId(), nameOf(*action)),
                            .title = errand.title.arg(node->name()),
                            .text = errand.text,
                            .asks = errand.asks};
        return PreparedCall{.summary =
                                oneLine(u"%1: %2 %3"_s.arg(node->name(), nameOf(*action), errand.text), 200),
                            .effects = {effect},
                            .run = std::bind_front(runErrand, access, *node, *action, errand.params, context),
                            .confinement = placeOnNode(*node)};
    });
}

} // namespace

Builtin nodesTool(const NodeAccess &access)
{
    using enum Parameter::Type;
    return {.name = u"nodes"_s,
            .description = u"Use the user's other computers."_s,
            .parameters =
                {{.name = u"action"_s,
                  .description = u"list shows what each can do"_s,
                  .required = true,
                  .choices = QStringList{u"list"_s} + namesOf<NodeAction>()},
                 {u"node"_s, Text, u"Its name, if there are several"_s},
                 {u"command"_s, Name, u"Bash line to run"_s},
                 {.name = u"text"_s,
                  .description = u"Message to notify, canvas item to present, programs for which"_s,
                  .aliases = {u"body"_s, u"message"_s}},
                 {u"browser"_s, Object, uR"(Such as {"action":"navigate","url":"…"})"_s},
                 {.name = u"workdir"_s, .type = Name, .aliases = {u"cwd"_s}},
                 {.name = u"timeout"_s, .type = Number, .minimum = 0.001, .maximum = 1'000'000},
                 {.name = u"seconds"_s, .type = Integer, .minimum = 1, .maximum = longestRecordingSeconds}},
            .example = uR"({"action": "run", "node": "laptop", "command": "uptime"})"_s,
            .prepare = std::bind_front(prepareNodesCall, access),
            .isOffered = [access](const AgentSettings &, bool inSandbox) {
                return !inSandbox && access.nodes.hasApproved();
            }};
}

} // namespace wheelhouse
