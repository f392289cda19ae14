#pragma once

#include "core/base/Async.h"
#include "core/base/Result.h"

#include <QObject>

#include <functional>

namespace wheelhouse {

using Reply = Result<QJsonValue>;

/// How the window and the CLI reach the runtime, wherever it is: methods in, events out.
/// Replies and events arrive through the event loop, in the order in which the runtime made them.
class ApiClient : public QObject
{
    Q_OBJECT

public:
    using ReplyHandler = std::function<void(const Reply &)>;

    using QObject::QObject;

    /// The handler is dropped if `owner` dies first. A call made while there is no connection
    /// waits for one; a call cut off by a lost connection fails with Unavailable.
    virtual void call(const QString &method, const QJsonObject &params, QObject *owner,
                      ReplyHandler handler) = 0;

    /// The same, for coroutines.
    Task<Reply> request(QString method, QJsonObject params = {});

signals:
    /// A connection was made, the first or a later one. Events may have been missed: load again.
    void connected();
    /// The runtime is out of reach for now, or could not start.
    void disconnected(const wheelhouse::Error &reason);
    void eventReceived(const QString &name, const QJsonObject &payload);
};

} // namespace wheelhouse
