#include "core/base/Json.h"
#include "core/providers/Anthropic.h"

namespace wheelhouse {

namespace {

/// The API demands a limit. This one is within that of every current model.
constexpr int defaultMaxTokens = 32'000;

/// The API refuses a text block that is blank.
void appendText(QJsonArray &blocks, const QString &text)
{
    if (!QStringView(text).trimmed().isEmpty())
        blocks.append(QJsonObject{{u"text"_s, text}, {u"type"_s, u"text"_s}});
}

QJsonObject toolUseBlock(const ToolCall &call)
{
    return {{u"id"_s, call.id},
            {u"input"_s, parseJsonObject(call.arguments.toUtf8()).value_or(QJsonObject())},
            {u"name"_s, call.name},
            {u"type"_s, u"tool_use"_s}};
}

void appendReply(QJsonArray &blocks, const Message &message)
{
    qsizetype textSent = 0;
    qsizetype callsSent = 0;
    const auto advanceTo = [&](qsizetype textEnd, qsizetype callsEnd) {
        textEnd = std::clamp(textEnd, textSent, message.text.size());
        appendText(blocks, message.text.sliced(textSent, textEnd - textSent));
        textSent = textEnd;
        while (callsSent < std::min(callsEnd, message.toolCalls.size()))
            blocks.append(toolUseBlock(message.toolCalls[callsSent++]));
    };
    for (const auto &item : message.replay[anthropicReplay::thoughts].toArray()) {
        const QJsonObject thought = item.toObject();
        advanceTo(thought[anthropicReplay::afterText].toInteger(),
                  thought[anthropicReplay::afterCalls].toInteger());
        blocks.append(thought[anthropicReplay::block]);
    }
    advanceTo(message.text.size(), message.toolCalls.size());
}

void appendBlocks(QJsonArray &blocks, const Message &message)
{
    switch (message.role) {
    case Role::User:
        appendText(blocks, message.text);
        break;
    case Role::Assistant:
        appendReply(blocks, message);
        break;
    case Role::ToolResult:
        blocks.append(QJsonObject{{u"content"_s, message.text},
                                  {u"is_error"_s, message.isError},
                                  {u"tool_use_id"_s, message.answers.id},
                                  {u"type"_s, u"tool_result"_s}});
        break;
    }
}

/// Asks the API to cache the request up to here, which makes the next one cheaper and quicker.
QJsonArray cachedToEnd(QJsonArray blocks)
{
    if (!blocks.isEmpty()) {
        QJsonObject last = blocks.last().toObject();
        last["cache_control"_L1] = QJsonObject{{u"type"_s, u"ephemeral"_s}};
        blocks.replace(blocks.size() - 1, last);
    }
    return blocks;
}

/// Turns alternate: the results of a reply's calls, and any text after them, are one user turn.
QJsonArray alternatingTurns(const QList<Message> &messages)
{
    QJsonArray turns;
    QJsonArray blocks;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        appendBlocks(blocks, messages[index]);
        const bool isReply = messages[index].role == Role::Assistant;
        const bool isLast = index + 1 == messages.size();
        if (isLast || isReply != (messages[index + 1].role == Role::Assistant)) {
            turns.append(QJsonObject{{u"content"_s, isLast ? cachedToEnd(blocks) : blocks},
                                     {u"role"_s, isReply ? u"assistant"_s : u"user"_s}});
            blocks = {};
        }
    }
    return turns;
}

QByteArray messagesTools(const QList<ToolSpec> &tools)
{
    QByteArrayList items;
    for (const ToolSpec &tool : tools) {
        items.append(withRawMember({{u"description"_s, tool.description}, {u"name"_s, tool.name}},
                                   "input_schema", tool.parameters));
    }
    return '[' + items.join(',') + ']';
}

} // namespace

HttpHeaders anthropicHeaders(const QString &key)
{
    HttpHeaders headers{{"anthropic-version", "2023-06-01"}};
    if (!key.isEmpty())
        headers.insert("x-api-key", key.toLatin1());
    return headers;
}

QByteArray anthropicRequestBody(const Endpoint & /*endpoint*/, const Prompt &prompt)
{
    QJsonObject body{{u"max_tokens"_s, prompt.maxTokens > 0 ? prompt.maxTokens : defaultMaxTokens},
                     {u"messages"_s, alternatingTurns(prompt.messages)},
                     {u"model"_s, prompt.model},
                     {u"stream"_s, true}};
    QJsonArray system;
    appendText(system, prompt.system);
    if (!system.isEmpty())
        body["system"_L1] = cachedToEnd(system);
    return prompt.tools.isEmpty() ? toJsonText(body)
                                  : withRawMember(body, "tools", messagesTools(prompt.tools));
}

} // namespace wheelhouse
