#include "core/extensions/workova/WorkovaCommand.h"

#include "core/base/Json.h"

namespace wheelhouse {

QJsonObject WorkovaCommand::toJson() const
{
    return {{u"type"_s, nameOf(type)},
            {u"text"_s, text},
            {u"words"_s, QJsonArray::fromStringList(words)},
            {u"required"_s, QJsonArray::fromStringList(requiredSettings)},
            {u"timeoutMs"_s, static_cast<qint64>(timeout.count())},
            {u"inOwnFolder"_s, runsInOwnFolder}};
}

WorkovaCommand WorkovaCommand::fromJson(const QJsonValue &json)
{
    return {.type = fromName<WorkovaType>(json["type"_L1].toString()).value_or(WorkovaType::Response),
            .text = json["text"_L1].toString(),
            .words = toStringList(json["words"_L1]),
            .requiredSettings = toStringList(json["required"_L1]),
            .timeout = std::chrono::milliseconds(json["timeoutMs"_L1].toInteger()),
            .runsInOwnFolder = json["inOwnFolder"_L1].toBool()};
}

} // namespace wheelhouse
