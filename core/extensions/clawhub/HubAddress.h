#pragma once

#include <QJsonObject>

namespace wheelhouse {

/// Where the `clawhub` command would look for its registry and its login.
struct HubAddress
{
    QString registry; ///< Empty if no variable names one.
    QString site;     ///< A site that names its registry. Empty if no variable names one.
    QString loginFile;

    static HubAddress fromEnvironment();
    static HubAddress fromJson(const QJsonValue &json);
};

QJsonObject toJson(const HubAddress &address);

} // namespace wheelhouse
