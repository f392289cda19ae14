#include "core/base/Json.h"

#include <QJsonDocument>

namespace wheelhouse {

QByteArray toJsonText(const QJsonValue &value)
{
    if (value.isObject())
        return QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact);
    // QJsonDocument writes only objects and arrays.
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.sliced(1, wrapped.size() - 2);
}

Result<QJsonObject> parseJsonObject(const QByteArray &text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("Invalid JSON at byte %1: %2.").arg(error.offset).arg(error.errorString()));
    }
    if (!document.isObject())
        return failure(ErrorCode::InvalidRequest, Tr::tr("Expected a JSON object."));
    return document.object();
}

QJsonObject merged(QJsonObject base, const QJsonObject &fields)
{
    for (auto field = fields.begin(); field != fields.end(); ++field)
        base.insert(field.key(), field.value());
    return base;
}

QStringList toStringList(const QJsonValue &array)
{
    QStringList strings;
    for (const auto &item : array.toArray())
        strings.append(item.toString());
    return strings;
}

} // namespace wheelhouse
