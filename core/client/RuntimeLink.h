#pragma once

#include "core/base/Locations.h"
#include "core/client/ApiClient.h"

#include <QPointer>
#include <QThread>

namespace wheelhouse {

class LinkWorker;

/// Reaches the one runtime of a state folder: attaches to it if it runs, and otherwise hosts it
/// on a thread of this process. When the host goes away, it does so again.
class RuntimeLink : public ApiClient
{
    Q_OBJECT

public:
    struct Options
    {
        Locations locations;
        QString name;         ///< Recorded with each decision: "window" or "terminal".
        bool resident = true; ///< False for a one-off command, whose runtime gives way to a window.
    };

    /// Starts connecting at once, and never blocks.
    explicit RuntimeLink(Options options, QObject *parent = nullptr);
    /// Stops a hosted runtime. Waiting approvals and queued messages stay stored.
    ~RuntimeLink() override;

    void call(const QString &method, const QJsonObject &params, QObject *owner,
              ReplyHandler handler) override;

    /// For a one-off command that is done: if it hosts the runtime, waits until nothing else
    /// needs that, or `stop` fires. Gives the commands that still run there.
    Task<QStringList> outlastWork(std::stop_token stop);

private:
    struct OpenCall
    {
        QPointer<QObject> owner;
        ReplyHandler handler;
    };

    QThread m_thread;
    LinkWorker *m_worker;
    QHash<qint64, OpenCall> m_openCalls;
    qint64 m_lastId = 0;
};

} // namespace wheelhouse
