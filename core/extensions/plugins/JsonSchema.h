#pragma once

#include <QJsonObject>
#include <QStringList>

namespace wheelhouse {

struct SchemaFault
{
    QStringList path;
    QString message; ///< What would be right. It never quotes the value, which may be a secret.

    bool operator==(const SchemaFault &) const = default;
};

/// A plugin's JSON Schema. It checks types, choices, ranges, lengths, patterns, members and alternatives,
/// in bounded time, and leaves any other keyword to the plugin.
class JsonSchema
{
public:
    JsonSchema() = default;
    explicit JsonSchema(const QByteArray &text);

    QList<SchemaFault> faultsOf(const QJsonValue &value) const;
    QJsonObject withDefaults(const QJsonObject &value) const;

private:
    QJsonObject m_root;
};

/// "limit: Give a number." for each fault, on one line.
QString faultsText(const QList<SchemaFault> &faults);

} // namespace wheelhouse
