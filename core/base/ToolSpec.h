#pragma once

#include <QByteArray>
#include <QString>

namespace wheelhouse {

/// A tool as the model sees it.
struct ToolSpec
{
    QString name;
    QString description;
    QByteArray parameters; ///< A JSON Schema, kept as compact text because QJsonObject sorts keys.
};

} // namespace wheelhouse
