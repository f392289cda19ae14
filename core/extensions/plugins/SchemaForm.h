#pragma once

#include <QJsonObject>
#include <QStringList>

namespace wheelhouse {

/// A JSON Schema as a `Field` of docs/configuration.md, in the author's order. `secretKeys` are dotted paths.
QJsonObject formOfSchema(const QByteArray &schema, const QStringList &secretKeys = {});

} // namespace wheelhouse
