#pragma once

#include "core/base/Result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace wheelhouse {

/// Compact JSON text for any value, a bare string or number included.
QByteArray toJsonText(const QJsonValue &value);

/// Strict JSON whose top level is an object.
Result<QJsonObject> parseJsonObject(const QByteArray &text);

/// `base` with each of `fields` added or replaced.
QJsonObject merged(QJsonObject base, const QJsonObject &fields);

QStringList toStringList(const QJsonValue &array);

/// Converts each item with the `toJson` that is declared beside its type.
template<typename Range>
QJsonArray toJsonArray(const Range &items)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(toJson(item));
    return array;
}

} // namespace wheelhouse
