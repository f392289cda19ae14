#include "core/api/SessionRows.h"
#include "core/api/subagents/SessionTools.h"
#include "core/base/Text.h"

namespace wheelhouse {
namespace {

constexpr qsizetype longestRelayedMessage = 100'000;
constexpr qsizetype longestSubAgentLabel = 60;

Result<> checkRelayedText(const QString &text)
{
    if (text.trimmed().isEmpty() || text.size() > longestRelayedMessage)
        return refusal(u"The text must have 1 to %1 characters."_s.arg(longestRelayedMessage));
    return {};
}

ToolResult handedOver(const QString &what, const Session &target)
{
    return {
        u"%1 %2. Its reply will come to you as a new message, after this turn. Do not wait or poll for it."_s
            .arg(what, target.key),
        {{u"sessionKey"_s, target.key}}};
}

Result<> checkMaySpawn(const Services &services, const Session &parent, const AgentSettings &agent,
                       const QString &childAgentId)
{
    const QJsonValue limits = agent.values["subagents"_L1];
    const QStringList allowed = toStringList(limits["allowAgents"_L1]);
    if (childAgentId != agent.id && !allowed.contains(childAgentId, Qt::CaseInsensitive)
        && !allowed.contains("*"_L1))
        return refusal(u"subagents.allowAgents in the config does not name \"%1\". Leave out agentId."_s.arg(
            oneLine(childAgentId, longestSubAgentLabel)));

    // The limits of the sessions above hold too, or another agent could raise them.
    const LineageStore lineage(*services.database);
    const QStringList chain = QStringList{parent.key} + lineage.ancestorsOf(parent.key);
    const qsizetype working = std::ranges::count_if(
        lineage.childrenOf(parent.key), [&](const QString &key) { return services.turns.active(key); });
    for (const QString &key : chain) {
        const Result<AgentSettings> above = agentSettings(services.config, key.section(u':', 1, 1));
        if (!above)
            return failure(above);
        const QJsonValue bounds = above->values["subagents"_L1];
        if (chain.size() > bounds["maxSpawnDepth"_L1].toInt())
            return refusal(u"Sub-agents cannot be nested any deeper. Do the task yourself."_s);
        if (working >= bounds["maxChildrenPerAgent"_L1].toInt())
            return refusal(
                u"%1 sub-agents are at work, which is the limit. Wait for their replies."_s.arg(working));
    }
    return {};
}

/// A new session, not stored yet. It works where its parent does, whichever agent it is.
Result<Session> draftSubAgent(const Services &services, const Session &parent, const Arguments &arguments)
{
    const Result<Workplace> place = services.sessions.workplaceOf(parent);
    if (!place)
        return failure(place);
    const QString named = arguments.text("agentId"_L1).trimmed().toLower();
    const QString agentId = named.isEmpty() ? parent.agentId : named;
    return checkMaySpawn(services, parent, place->agent, agentId)
        .and_then([&] { return agentSettings(services.config, agentId); })
        .and_then([&](const AgentSettings &agent) {
            return services.sessions.findOrDraft(u"agent:%1:subagent:%2"_s.arg(agent.id, newId()));
        })
        .transform([&](Session child) {
            const bool isSameAgent = child.agentId == parent.agentId;
            child.origin = parent.origin;
            child.folder = isSameAgent ? parent.folder : place->folder;
            child.model = isSameAgent ? parent.model : QString();
            child.thinking = isSameAgent ? parent.thinking : QString();
            const QString label = arguments.text("label"_L1).trimmed();
            child.label = oneLine(label.isEmpty() ? arguments.text("task"_L1) : label, longestSubAgentLabel);
            return child;
        });
}

/// A session that only a tool was called in is not stored yet, and a reply needs it.
void storeSender(Services &services, const Session &sender)
{
    if (services.store.sessions.find(sender.key))
        return;
    services.store.sessions.save(sender);
    publishSession(services, sender.key);
}

Result<PreparedCall> prepareSpawn(Services *services, Relay *relay, const Arguments &arguments,
                                  const ToolContext &context)
{
    const QString task = arguments.text("task"_L1);
    const Result<Session> parent =
        checkRelayedText(task).and_then([&] { return relay->checkRoom(context); }).and_then([&] {
            return services->sessions.findOrDraft(context.sessionKey);
        });
    const Result<Session> child =
        parent.and_then([&](const Session &found) { return draftSubAgent(*services, found, arguments); });
    if (!child)
        return failure(child);
    const auto spawn = [=] {
        storeSender(*services, *parent);
        LineageStore(*services->database).add(child->key, parent->key);
        const QString message =
            u"[You are a sub-agent of session %1. Do this task. Your last message is all that it gets back.]\n%2"_s
                .arg(parent->key, task);
        return relay->send(context, *child, message).transform([&] {
            return handedOver(u"Started"_s, *child);
        });
    };
    return PreparedCall{.summary = child->label,
                        .effects = {ActsOn{.kind = u"agent"_s,
                                           .target = child->agentId,
                                           .title = Tr::tr("start a sub-agent"),
                                           .text = task,
                                           .asks = ActsOn::Asks::Never}},
                        .run = runAtOnce(spawn)};
}

Result<PreparedCall> prepareSessionSend(Services *services, Relay *relay, const Arguments &arguments,
                                        const ToolContext &context)
{
    const QString text = arguments.text("message"_L1);
    const Result<SessionSight> sight =
        checkRelayedText(text).and_then([&] { return relay->checkRoom(context); }).and_then([&] {
            return SessionSight::of(*services, context);
        });
    const Result<Session> target =
        sight.and_then([&](const SessionSight &from) { return from.find(arguments.text("sessionKey"_L1)); });
    if (!target)
        return failure(target);
    if (target->key == context.sessionKey)
        return refusal(u"That is this session. Name another."_s);

    const auto send = [=] {
        storeSender(*services, sight->self());
        const QString message =
            u"[Message from session %1. An agent wrote it, and not the user. Your reply goes back there.]\n%2"_s
                .arg(context.sessionKey, asQuotation(text));
        // Looked up anew, since sending stores the session as it is given.
        return sight->find(target->key).and_then([&](const Session &current) {
            return relay->send(context, current, message).transform([&] {
                return handedOver(u"Sent to"_s, current);
            });
        });
    };
    const bool isFree = sight->sendsUnasked(*target);
    return PreparedCall{
        .summary = u"%1: %2"_s.arg(target->key, oneLine(text, 100)),
        .effects = {ActsOn{.kind = u"session"_s,
                           .target = target->key,
                           .title = Tr::tr("send a message to %1").arg(target->key),
                           .text = text,
                           .asks = isFree ? ActsOn::Asks::Never : ActsOn::Asks::UntilAllowed,
                           .risk = isFree ? QString() : Tr::tr("that session acts with its own rights")}},
        .run = runAtOnce(send)};
}

} // namespace

Builtin sessionsSpawnTool(Services &services, Relay &relay)
{
    return {
        .name = u"sessions_spawn"_s,
        .description =
            u"Start a sub-agent on a task in the background. Its result comes as a later message."_s,
        .parameters = {{.name = u"task"_s,
                        .description = u"All it needs to know"_s,
                        .required = true,
                        .aliases = {u"message"_s, u"prompt"_s}},
                       {.name = u"label"_s, .description = u"Short title"_s},
                       {.name = u"agentId"_s, .description = u"Leave out, unless the user names an agent"_s}},
        .example = uR"({"task": "Summarise notes/*.md in five lines", "label": "Notes"})"_s,
        .prepare = std::bind_front(prepareSpawn, &services, &relay)};
}

Builtin sessionsSendTool(Services &services, Relay &relay)
{
    return {.name = u"sessions_send"_s,
            .description = u"Message another session. Its reply comes as a later message."_s,
            .parameters = {sessionKeyParameter(true),
                           {.name = u"message"_s, .description = u"Text"_s, .required = true}},
            .example = uR"({"sessionKey": "agent:writer:main", "message": "Is the draft done?"})"_s,
            .prepare = std::bind_front(prepareSessionSend, &services, &relay)};
}

} // namespace wheelhouse
