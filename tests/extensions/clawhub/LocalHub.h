#pragma once

#include "tests/cli/Console.h"
#include "tests/support/ServerProcess.h"

namespace wheelhouse::testing {

/// A rig, and a registry on loopback that the ClawHub variables point at, logged in.
class LocalHub
{
public:
    static constexpr auto skipMessage = "Node or the clawhub package is not installed.";
    static bool isAvailable();

    LocalHub();
    ~LocalHub();
    Q_DISABLE_COPY_MOVE(LocalHub)

    QString origin() const { return m_server.baseUrl().chopped(3); }
    void logInTo(const QString &registry) const;
    /// Publishes `draft/<slug>`, with a SKILL.md that holds the version.
    QJsonValue release(const QString &slug, const QString &version, const QJsonObject &extra = {});
    /// Since the last call. Each is a host, a path, and "token" or "anonymous".
    QStringList requests();
    /// Runs the real `clawhub` command in the rig's workspace.
    Ran clawhub(const QStringList &arguments) const;

    Rig rig;

private:
    ServerProcess m_server;
};

} // namespace wheelhouse::testing
