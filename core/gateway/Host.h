#pragma once

#include "core/api/AgentRuntime.h"

class QLocalServer;

namespace wheelhouse {

class LocalConnection;
class StateLock;
class WebGateway;

/// Runs the runtime of a state folder, and lets other processes in.
class Host : public QObject
{
    Q_OBJECT

public:
    /// `lock` must be held until the host is destroyed. A host that is not `resident` serves one
    /// command: it opens no network port and starts no queued message.
    static Result<std::unique_ptr<Host>> start(const Locations &locations, const StateLock &lock,
                                               bool resident);
    ~Host() override;

    AgentRuntime &runtime() { return *m_runtime; }

    /// Whether stopping now would cut nothing short: no call is open, no turn works, and no
    /// command runs that was not meant for the background.
    bool isQuiet() const;
    /// False if `stop` fired first.
    Task<bool> untilQuiet(std::stop_token stop);

    /// Await it before destroying the host. If it is quiet, its guests go over to the next host
    /// without missing a call.
    Task<> shutDown();

signals:
    /// The host is temporary and quiet, and a window or gateway waits to take its place.
    void relieved();

private:
    Host(std::unique_ptr<AgentRuntime> runtime, bool resident);

    void admitGuests();
    void noteActivity();
    bool hasResidentGuest() const;

    std::unique_ptr<AgentRuntime> m_runtime;
    bool m_resident;
    std::unique_ptr<QLocalServer> m_door;
    std::unique_ptr<WebGateway> m_gateway;
    QSet<LocalConnection *> m_guests;
    Condition m_activity;
    QTimer m_reliefCheck;
};

} // namespace wheelhouse
