#include "app/desktop/presence/Notifier.h"

#include "app/desktop/presence/BusInterface.h"
#include "core/base/Strings.h"
#include "core/base/Text.h"

namespace wheelhouse {

namespace {

constexpr qsizetype longestNoticeText = 200;

BusInterface notificationServer()
{
    return {u"org.freedesktop.Notifications"_s, u"/org/freedesktop/Notifications"_s,
            u"org.freedesktop.Notifications"_s};
}

void closeNotification(uint id)
{
    if (id != 0)
        QDBusConnection::sessionBus().send(notificationServer().method(u"CloseNotification"_s, {id}));
}

} // namespace

Notifier::Notifier(QObject *parent)
    : QObject(parent)
    , m_server(notificationServer().service, QDBusConnection::sessionBus(),
               QDBusServiceWatcher::WatchForUnregistration)
{
    notificationServer().listen(u"ActionInvoked"_s, this, SLOT(takeAction(uint)));
    notificationServer().listen(u"NotificationClosed"_s, this, SLOT(forget(uint)));
    // The next server will give the same ids to other programs' notifications.
    connect(&m_server, &QDBusServiceWatcher::serviceUnregistered, this, [this] { m_notices.clear(); });
}

Notifier::~Notifier()
{
    for (const Notice &notice : std::as_const(m_notices))
        closeNotification(notice.id);
}

void Notifier::show(const QString &key, const QString &title, const QString &body)
{
    withdraw(key);
    const int ticket = m_notices[key].ticket = ++m_lastTicket;
    const auto withCapabilities = [=, this](const QDBusPendingReply<QStringList> &capabilities) {
        if (m_notices.value(key).ticket != ticket)
            return;
        if (capabilities.isError()) {
            m_notices.remove(key);
            return;
        }
        const QString text = oneLine(body, longestNoticeText);
        send(key, ticket, oneLine(title, longestNoticeText),
             capabilities.value().contains("body-markup"_L1) ? text.toHtmlEscaped() : text);
    };
    callOnBus<QStringList>(notificationServer().method(u"GetCapabilities"_s), this, withCapabilities);
}

void Notifier::withdraw(const QString &key)
{
    closeNotification(m_notices.take(key).id);
}

void Notifier::send(const QString &key, int ticket, const QString &title, const QString &body)
{
    const QString application = QGuiApplication::desktopFileName();
    const uint replacesNone = 0;
    const int usualTimeout = -1;
    const QDBusMessage notify = notificationServer().method(
        u"Notify"_s,
        {u"Wheelhouse"_s, replacesNone, application, title, body, QStringList{u"default"_s, tr("Open")},
         QVariantMap{{u"desktop-entry"_s, application}}, usualTimeout});
    callOnBus<uint>(notify, this, [this, key, ticket](const QDBusPendingReply<uint> &reply) {
        const uint id = reply.isError() ? 0 : reply.value();
        if (m_notices.value(key).ticket == ticket)
            m_notices[key].id = id;
        else
            closeNotification(id);
    });
}

void Notifier::takeAction(uint id)
{
    if (const QString key = keyOf(id); !key.isEmpty())
        emit clicked(key);
}

void Notifier::forget(uint id)
{
    m_notices.remove(keyOf(id));
}

QString Notifier::keyOf(uint id) const
{
    const auto found = std::ranges::find(m_notices, id, &Notice::id);
    return found == m_notices.end() ? QString() : found.key();
}

} // namespace wheelhouse
