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

    /// Await it before destroying the host. One that is not resident first lets the other
    /// commands and the working turns finish.
    Task<> shutDown();

private:
    Host(std::unique_ptr<AgentRuntime> runtime, bool resident);

    void admitGuests();
    void countGuests();

    std::unique_ptr<AgentRuntime> m_runtime;
    bool m_resident;
    std::unique_ptr<QLocalServer> m_door;
    std::unique_ptr<WebGateway> m_gateway;
    QSet<LocalConnection *> m_guests;
    Condition m_activity;
};

} // namespace wheelhouse
