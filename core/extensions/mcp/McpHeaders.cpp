#include "core/extensions/mcp/McpHeaders.h"

#include "core/base/Json.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

constexpr QLatin1StringView headerMark{"x-mcp-header"};

bool isHeaderName(const QString &name)
{
    static const QRegularExpression token(uR"(\A[\w!#$%&'*+.^`|~-]+\z)"_s);
    return name.contains(token);
}

QByteArray encodedHeaderValue(const QJsonValue &value)
{
    static const QRegularExpression plain(uR"(\A(?!=\?base64\?.*\?=\z)[!-~](?:[ -~]*[!-~])?\z)"_s);
    if (!value.isString())
        return toJsonText(value);
    const QByteArray bytes = value.toString().toUtf8();
    return value.toString().contains(plain) ? bytes : "=?base64?"_ba + bytes.toBase64() + "?=";
}

struct MarkedArgument
{
    QString header;
    QJsonValue type;
    QJsonValue value;
};

/// The marks that can be reached through `properties` alone.
QList<MarkedArgument> markedArguments(const QJsonValue &schema, const QJsonValue &arguments)
{
    QList<MarkedArgument> marked;
    const QJsonObject properties = schema["properties"_L1].toObject();
    for (auto entry = properties.begin(); entry != properties.end(); ++entry) {
        const QJsonValue property = entry.value();
        const QJsonValue value = arguments[entry.key()];
        if (property[headerMark].isString())
            marked.append({property[headerMark].toString().toLower(), property["type"_L1], value});
        marked += markedArguments(property, value);
    }
    return marked;
}

qsizetype countHeaderMarks(const QJsonValue &value)
{
    qsizetype count = value[headerMark].isString() ? 1 : 0;
    for (const auto &member : value.toObject())
        count += countHeaderMarks(member);
    for (const auto &item : value.toArray())
        count += countHeaderMarks(item);
    return count;
}

} // namespace

Result<McpHeaders> configuredHeaders(const QJsonObject &headers)
{
    static const QRegularExpression control(uR"([\x00-\x08\x0A-\x1F\x7F])"_s);
    McpHeaders result;
    for (auto header = headers.begin(); header != headers.end(); ++header) {
        const QString value = header.value().toVariant().toString().trimmed();
        if (!isHeaderName(header.key()) || value.contains(control)) {
            return failure(
                ErrorCode::Config,
                Tr::tr("The header %1 cannot be sent. Its name must be one word, and its value one line.")
                    .arg(header.key()));
        }
        result.insert(header.key().toLower().toLatin1(), value.toUtf8());
    }
    return result;
}

McpHeaders mirroredHeaders(const QJsonObject &message, const QJsonObject &toolSchema)
{
    const QJsonValue method = message["method"_L1];
    const QJsonValue params = message["params"_L1];
    McpHeaders headers{{"mcp-method", encodedHeaderValue(method)}};
    if (const QJsonValue name = params[method == "resources/read"_L1 ? "uri"_L1 : "name"_L1]; name.isString())
        headers.insert("mcp-name", encodedHeaderValue(name));
    for (const MarkedArgument &argument : markedArguments(toolSchema, params["arguments"_L1])) {
        if (!argument.value.isUndefined() && !argument.value.isNull())
            headers.insert("mcp-param-" + argument.header.toLatin1(), encodedHeaderValue(argument.value));
    }
    return headers;
}

bool hasValidHeaderMarks(const QJsonObject &toolSchema)
{
    static const QJsonArray allowedTypes{u"string"_s, u"integer"_s, u"boolean"_s};
    QSet<QString> valid;
    for (const MarkedArgument &argument : markedArguments(toolSchema, {})) {
        if (isHeaderName(argument.header) && allowedTypes.contains(argument.type))
            valid.insert(argument.header);
    }
    return valid.size() == countHeaderMarks(toolSchema);
}

} // namespace wheelhouse
