#pragma once

#include "core/api/AgentRuntime.h"

namespace wheelhouse {

/// One client in another process. Its first request must be `connect`; after that, its requests
/// go to the runtime and the runtime's events come back. A subclass brings the transport.
class Connection : public QObject
{
    Q_OBJECT

public:
    Connection(AgentRuntime &runtime, QObject *parent);
    ~Connection() override;

protected:
    struct Admission
    {
        QString name;
        Scopes scopes;
        QJsonObject hello;
    };

    /// Answers `connect`.
    virtual Result<Admission> admit(const QJsonObject &params) = 0;
    /// Gets each event that the client's scopes let it see.
    virtual void forward(const QString &name, const QJsonObject &payload) = 0;
    /// Sees each request before the runtime does.
    virtual void observe(const QString & /*method*/) {}
    virtual void write(const QByteArray &frame) = 0;
    /// Ends the connection once what was written has gone out.
    virtual void hangUp(const Error &why) = 0;

    void receive(const QByteArray &frame);
    void sendEvent(const QString &name, const QJsonObject &payload);
    void stopListening() { m_listening = false; }
    bool isAdmitted() const { return m_caller.has_value(); }
    AgentRuntime &runtime() const { return m_runtime; }

private:
    void greet(const QString &id, const QString &method, const QJsonObject &params);
    void refuse(const QString &id, const Error &error);

    AgentRuntime &m_runtime;
    std::optional<Caller> m_caller;
    std::stop_source m_gone;
    bool m_listening = true;
    qint64 m_eventCount = 0;
    QTimer m_greetingDeadline;
};

} // namespace wheelhouse
