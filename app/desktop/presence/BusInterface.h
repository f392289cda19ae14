#pragma once

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace wheelhouse {

/// An interface of another program on the session bus. Unlike QDBusInterface, it never blocks.
struct BusInterface
{
    QString service;
    QString path;
    QString name;

    QDBusMessage method(const QString &member, const QVariantList &arguments = {}) const
    {
        QDBusMessage message = QDBusMessage::createMethodCall(service, path, name, member);
        message.setArguments(arguments);
        return message;
    }

    /// Naming the sender here would make Qt wait for the bus to look it up.
    void listen(const QString &signal, QObject *receiver, const char *slot) const
    {
        QDBusConnection::sessionBus().connect({}, path, name, signal, receiver, slot);
    }
};

/// Hands `use` the `QDBusPendingReply<Values...>` of a call, unless `owner` has died by then.
template<typename... Values, typename Use>
void callOnBus(const QDBusMessage &message, QObject *owner, Use use)
{
    auto *watcher = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(message), owner);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, owner, [watcher, use = std::move(use)] {
        watcher->deleteLater();
        use(QDBusPendingReply<Values...>(*watcher));
    });
}

} // namespace wheelhouse
