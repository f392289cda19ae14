#pragma once

#include <QJsonObject>

namespace wheelhouse {

struct Services;
struct Session;

/// `Session` of docs/api.md: what is stored, with what the config and the running turn add.
QJsonObject sessionRow(const Services &services, const Session &session);

/// Tells the interfaces of a session as it is now, or that it is gone.
void publishSession(Services &services, const QString &key);

} // namespace wheelhouse
