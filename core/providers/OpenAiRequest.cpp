#include "core/base/Json.h"
#include "core/providers/OpenAi.h"

namespace wheelhouse {

namespace {

QJsonObject chatMessage(const QString &role, const QString &content)
{
    return {{u"content"_s, content}, {u"role"_s, role}};
}

QJsonArray chatToolCalls(const Message &message)
{
    const QJsonObject extras = message.replay[openAiReplay::callExtras].toObject();
    QJsonArray calls;
    for (const ToolCall &call : message.toolCalls) {
        QJsonObject json{
            {u"function"_s, QJsonObject{{u"arguments"_s, call.arguments}, {u"name"_s, call.name}}},
            {u"id"_s, call.id},
            {u"type"_s, u"function"_s}};
        if (const QJsonValue extra = extras[QString::number(calls.size())]; extra.isObject())
            json["extra_content"_L1] = extra;
        calls.append(json);
    }
    return calls;
}

QJsonObject chatReply(const Message &message)
{
    // An empty string, not null: some chat templates cannot take a null.
    QJsonObject json = chatMessage(u"assistant"_s, message.text);
    if (!message.toolCalls.isEmpty())
        json["tool_calls"_L1] = chatToolCalls(message);
    // Reasoning goes back under the name that it came under, since a strict server knows no other.
    if (const QJsonValue details = message.replay[openAiReplay::reasoningDetails]; details.isArray())
        json["reasoning_details"_L1] = details;
    else if (const QJsonValue field = message.replay[openAiReplay::reasoningField]; field.isString())
        json[field.toString()] = message.reasoning;
    return json;
}

QJsonArray chatMessages(const Prompt &prompt)
{
    QJsonArray messages;
    if (!prompt.system.isEmpty())
        messages.append(chatMessage(u"system"_s, prompt.system));
    for (const Message &message : prompt.messages) {
        switch (message.role) {
        case Role::User:
            messages.append(chatMessage(u"user"_s, message.text));
            break;
        case Role::Assistant:
            messages.append(chatReply(message));
            break;
        case Role::ToolResult:
            messages.append(QJsonObject{{u"content"_s, message.text},
                                        {u"role"_s, u"tool"_s},
                                        {u"tool_call_id"_s, message.answers.id}});
            break;
        }
    }
    return messages;
}

QByteArray chatTools(const QList<ToolSpec> &tools)
{
    QByteArrayList items;
    for (const ToolSpec &tool : tools) {
        items.append(R"({"type":"function","function":{"name":)" + toJsonText(tool.name)
                     + R"(,"description":)" + toJsonText(tool.description) + R"(,"parameters":)"
                     + tool.parameters + "}}");
    }
    return '[' + items.join(',') + ']';
}

} // namespace

HttpHeaders openAiHeaders(const QString &key)
{
    return key.isEmpty() ? HttpHeaders() : HttpHeaders{{"authorization", "Bearer " + key.toLatin1()}};
}

QByteArray openAiRequestBody(const Endpoint &endpoint, const Prompt &prompt)
{
    QJsonObject body{{u"messages"_s, chatMessages(prompt)},
                     {u"model"_s, prompt.model},
                     {u"stream"_s, true},
                     {u"stream_options"_s, QJsonObject{{u"include_usage"_s, true}}}};
    if (prompt.maxTokens > 0)
        body[(endpoint.vendor ? *endpoint.vendor : Vendor()).maxTokensField] = prompt.maxTokens;
    // OpenAI refuses an empty list of tools.
    return prompt.tools.isEmpty() ? toJsonText(body) : withRawMember(body, "tools", chatTools(prompt.tools));
}

} // namespace wheelhouse
