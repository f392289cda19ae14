#pragma once

#include "core/gateway/Connection.h"

class QLocalSocket;

namespace wheelhouse {

/// A window or a command of the same user, on the state folder's socket: one frame on each line.
class LocalConnection : public Connection
{
    Q_OBJECT

public:
    LocalConnection(QLocalSocket *socket, AgentRuntime &runtime, QObject *parent);
    ~LocalConnection() override;

    /// A window, as opposed to a command that will soon end.
    bool isResident() const { return m_resident; }
    /// Tells the client that what it has had no answer to was not begun, and may be sent to the next host.
    void handOver(bool toResident);

signals:
    void admitted();

private:
    Result<Admission> admit(const QJsonObject &params) override;
    void forward(const QString &name, const QJsonObject &payload) override;
    void write(const QByteArray &frame) override;
    void hangUp(const Error &why) override;

    void readFrames();

    QLocalSocket *m_socket;
    bool m_resident = false;
};

} // namespace wheelhouse
