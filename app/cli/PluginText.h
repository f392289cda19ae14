#pragma once

#include <QJsonValue>

namespace wheelhouse {

QString pluginTable(const QJsonValue &plugins);
/// All that a person should know of a plugin before it runs, and its log.
QString pluginText(const QJsonValue &plugin);
/// How it stands after it was enabled.
QString pluginStateText(const QJsonValue &plugin);

} // namespace wheelhouse
