#pragma once

#include "core/api/AgentRuntime.h"

class QTcpServer;
class QWebSocketServer;

namespace wheelhouse {

/// The runtime's WebSocket port on loopback. It follows the config's port and token, and reports
/// itself in `status.gateway`.
class WebGateway : public QObject
{
    Q_OBJECT

public:
    explicit WebGateway(AgentRuntime &runtime);

private:
    void followConfig();
    Result<> listen(const GatewaySettings &settings);
    void upgradePending();
    void admitUpgraded();

    AgentRuntime &m_runtime;
    QTcpServer *m_listener;
    QWebSocketServer *m_upgrader;
    std::optional<GatewaySettings> m_serving;
    QString m_token;
};

} // namespace wheelhouse
