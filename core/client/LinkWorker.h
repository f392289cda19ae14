#pragma once

#include "core/base/Condition.h"
#include "core/client/RuntimeLink.h"

#include <QDeadlineTimer>

class QLocalSocket;
class QTimer;

namespace wheelhouse {

class Host;
class StateLock;

struct NumberedReply
{
    qint64 id = 0;
    Reply reply;
};

/// The half of a RuntimeLink that lives on its thread, where it hosts the runtime or talks to its socket.
class LinkWorker : public QObject
{
    Q_OBJECT

public:
    explicit LinkWorker(RuntimeLink::Options options);
    ~LinkWorker() override;

    void reach();
    void call(qint64 id, const QString &method, const QJsonObject &params);
    /// Ends the calls of this link that still wait, and stops hosting once that cuts nothing short.
    Task<> outlastWork(Promise<QStringList> quiet);
    void stopWaiting() { m_impatient.request_stop(); }
    /// Stops a hosted runtime, and then the thread.
    Task<> quit();

signals:
    void connected();
    void disconnected(const wheelhouse::Error &reason);
    void replied(const wheelhouse::NumberedReply &answer);
    void eventReceived(const QString &name, const QJsonObject &payload);

private:
    struct HeldCall
    {
        qint64 id;
        QString method;
        QJsonObject params;
    };

    void host();
    Task<> giveWay();
    Task<> stopHosting();
    void readFrames();
    void followHandOver(bool toResident);
    void becomeReady();
    void loseSocket();
    void giveUpForNow(const Error &reason);

    RuntimeLink::Options m_options;
    std::unique_ptr<StateLock> m_lock;
    std::unique_ptr<Host> m_host;
    std::stop_source m_leaving;
    std::stop_source m_impatient;
    Condition m_hostGone;
    QLocalSocket *m_socket;
    QTimer *m_retry;
    QDeadlineTimer m_patience;
    bool m_ready = false;
    QList<HeldCall> m_held;
    QMap<qint64, HeldCall> m_unanswered;
};

} // namespace wheelhouse
