#include "core/base/Result.h"

namespace wheelhouse {

QJsonObject toJson(const Error &error)
{
    QJsonObject json{{u"code"_s, nameOf(error.code)}, {u"message"_s, error.message}};
    if (!error.details.isEmpty())
        json["details"_L1] = error.details;
    return json;
}

Error errorFromJson(const QJsonValue &json)
{
    return {fromName<ErrorCode>(json["code"_L1].toString()).value_or(ErrorCode::InvalidRequest),
            json["message"_L1].toString(), json["details"_L1].toObject()};
}

} // namespace wheelhouse
