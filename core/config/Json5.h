#pragma once

#include "core/base/Result.h"

#include <QJsonValue>
#include <QMap>

#include <vector>

namespace wheelhouse {

inline constexpr qsizetype maxJson5Bytes = 2 * 1024 * 1024;
inline constexpr int maxJson5Depth = 64;
inline constexpr QByteArrayView utf8Mark = "\xEF\xBB\xBF";

/// A byte in one of the files that make up a document.
struct Place
{
    int file = 0;
    qsizetype offset = 0;
};

/// A JSON5 value that remembers where it stands and the order of its keys, repeated ones included.
struct Json5Node
{
    QJsonValue::Type type = QJsonValue::Object;
    QJsonValue scalar;
    std::vector<Json5Node> children;

    QString key;          ///< Its name in the object that holds it.
    Place entry;          ///< Where its key starts; in a list, where the value does.
    Place start;          ///< Where the value starts.
    qsizetype end = 0;    ///< Just past the value.
    qsizetype comma = -1; ///< The comma that follows it, if any.

    bool isObject() const { return type == QJsonValue::Object; }
    bool isList() const { return type == QJsonValue::Array; }
    bool isString() const { return type == QJsonValue::String; }

    /// The child at a position that is given as text, or null.
    const Json5Node *at(QStringView index) const;
    /// The last member of this name, or null.
    const Json5Node *find(QStringView name) const;
    QJsonValue toJson() const;
};

/// QJsonObject is a sorted array, so a large one is cheap to fill only in the order of its keys.
QJsonObject objectOf(const QMap<QString, QJsonValue> &members);

/// Parses UTF-8 text. An error's details hold the byte `offset` of the fault.
Result<Json5Node> parseJson5(QByteArrayView text, int file = 0);

/// One value, as typed on a command line.
Result<QJsonValue> parseJson5Value(const QString &text);

} // namespace wheelhouse
