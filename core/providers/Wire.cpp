#include "core/providers/Wire.h"

#include "core/base/Json.h"
#include "core/base/Version.h"
#include "core/providers/Anthropic.h"
#include "core/providers/OpenAi.h"

namespace wheelhouse {

bool PartialReply::isTooLarge() const
{
    qsizetype length = message.text.size() + message.reasoning.size();
    for (const ToolCall &call : message.toolCalls)
        length += call.arguments.size();
    return length > maxLength || message.toolCalls.size() > maxToolCalls;
}

const Wire &wireFor(WireApi api)
{
    static constexpr Wire openAi{"chat/completions"_L1, "models"_L1, openAiHeaders, openAiRequestBody,
                                 newOpenAiReader};
    static constexpr Wire anthropic{"messages"_L1, "models?limit=1000"_L1, anthropicHeaders,
                                    anthropicRequestBody, newAnthropicReader};
    return api == WireApi::AnthropicMessages ? anthropic : openAi;
}

HttpRequest httpRequest(const Endpoint &endpoint, const QString &path, QByteArray body)
{
    HttpHeaders headers = wireFor(endpoint.api).headers(endpoint.key);
    headers.insert("user-agent", "Wheelhouse/" + version().toLatin1());
    for (const auto &[name, value] : endpoint.headers.asKeyValueRange())
        headers.insert(name.toLatin1().toLower(), value.toLatin1());
    return {endpoint.url(path), std::move(headers), std::move(body), endpoint.idleTimeout};
}

QByteArray withRawMember(const QJsonObject &object, QByteArrayView name, QByteArrayView json)
{
    QByteArray text = toJsonText(object);
    text.chop(1);
    text.append(",\"").append(name).append("\":").append(json).append('}');
    return text;
}

} // namespace wheelhouse
