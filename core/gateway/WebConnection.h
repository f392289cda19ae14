#pragma once

#include "core/gateway/Connection.h"

class QWebSocket;

namespace wheelhouse {

/// A WebSocket client of OpenClaw's gateway protocol.
class WebConnection : public Connection
{
    Q_OBJECT

public:
    WebConnection(QWebSocket *socket, QString token, AgentRuntime &runtime, QObject *parent);
    /// Tells the client that the gateway is going away.
    ~WebConnection() override;

private:
    Result<Admission> admit(const QJsonObject &params) override;
    void forward(const QString &name, const QJsonObject &payload) override;
    void observe(const QString &method) override;
    void write(const QByteArray &frame) override;
    void hangUp(const Error &why) override;

    void limitFrames(qint64 bytes);
    QJsonObject hello(Scopes scopes) const;

    QWebSocket *m_socket;
    QString m_token;
    QTimer m_tick;
    bool m_wantsToolEvents = false;
    bool m_wantsSessionEvents = false;
};

} // namespace wheelhouse
