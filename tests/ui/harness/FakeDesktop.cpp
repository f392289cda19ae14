#include "tests/ui/harness/FakeDesktop.h"

#include "app/desktop/presence/TrayTypes.h"
#include "tests/support/Testing.h"

#include <QDBusPendingCall>

namespace wheelhouse::testing {

namespace {

constexpr auto notificationService = "org.freedesktop.Notifications"_L1;
constexpr auto trayService = "org.kde.StatusNotifierWatcher"_L1;
constexpr auto itemPath = "/StatusNotifierItem"_L1;
constexpr auto itemInterface = "org.kde.StatusNotifierItem"_L1;
constexpr auto menuPath = "/MenuBar"_L1;
constexpr auto menuInterface = "com.canonical.dbusmenu"_L1;

} // namespace

uint FakeNotificationServer::Notify(const QString & /*application*/, uint /*replaces*/,
                                    const QString & /*icon*/, const QString &title, const QString &body,
                                    const QStringList & /*actions*/, const QVariantMap & /*hints*/,
                                    int /*timeout*/)
{
    const uint id = ++m_lastId;
    shown[id] = {{u"id"_s, qint64{id}}, {u"title"_s, title}, {u"body"_s, body}};
    return id;
}

FakeDesktop::FakeDesktop(QObject *parent)
    : QObject(parent)
    , m_bus(QDBusConnection::connectToBus(QDBusConnection::SessionBus, u"desktop"_s))
{
    m_bus.registerObject(u"/org/freedesktop/Notifications"_s, &m_notifications,
                         QDBusConnection::ExportAllContents);
    m_bus.registerObject(u"/StatusNotifierWatcher"_s, &m_tray, QDBusConnection::ExportAllContents);
}

FakeDesktop::~FakeDesktop()
{
    QDBusConnection::disconnectFromBus(m_bus.name());
}

void FakeDesktop::startNotifications(const QStringList &capabilities)
{
    m_notifications.capabilities = capabilities;
    m_notifications.shown.clear();
    QVERIFY(m_bus.registerService(notificationService));
}

QJsonArray FakeDesktop::notifications() const
{
    QJsonArray all;
    for (const QJsonObject &notification : m_notifications.shown)
        all.append(notification);
    return all;
}

void FakeDesktop::clickNotification(uint id)
{
    emit m_notifications.ActionInvoked(id, u"default"_s);
}

void FakeDesktop::startTray()
{
    m_tray.asked = false;
    QVERIFY(m_bus.registerService(trayService));
}

bool FakeDesktop::hasIcon()
{
    // The bus keeps order, so an answer to a later call shows that the application has heard.
    return m_tray.asked && !icon().isEmpty();
}

QJsonObject FakeDesktop::icon()
{
    const auto properties = qdbus_cast<QVariantMap>(
        callIcon(itemPath, u"org.freedesktop.DBus.Properties"_s, u"GetAll"_s, {QString(itemInterface)})
            .value(0));
    const QByteArray pixels = qdbus_cast<QList<TrayPixmap>>(properties[u"IconPixmap"_s]).value(0).pixels;
    return {{u"status"_s, properties[u"Status"_s].toString()},
            {u"description"_s, qdbus_cast<TrayToolTip>(properties[u"ToolTip"_s]).description},
            {u"picture"_s, QString::number(qHash(pixels))}};
}

void FakeDesktop::clickIcon()
{
    callIcon(itemPath, itemInterface, u"Activate"_s, {0, 0});
}

QJsonArray FakeDesktop::menu()
{
    const QVariant root = callIcon(menuPath, menuInterface, u"GetLayout"_s, {0, -1, QStringList()}).value(1);
    QJsonArray entries;
    for (const QVariant &child : qdbus_cast<TrayMenuLayout>(root).children) {
        auto entry = qdbus_cast<TrayMenuLayout>(child);
        entry.properties[u"id"_s] = entry.id;
        entries.append(QJsonObject::fromVariantMap(entry.properties));
    }
    return entries;
}

void FakeDesktop::clickMenu(const QString &label)
{
    for (const QJsonValue entry : menu()) {
        if (entry["label"_L1] == label) {
            callIcon(menuPath, menuInterface, u"Event"_s,
                     {entry["id"_L1].toInt(), u"clicked"_s, QVariant::fromValue(QDBusVariant(0)), 0U});
            return;
        }
    }
    QFAIL(qPrintable(label + " is not in the menu."_L1));
}

void FakeDesktop::stop()
{
    m_bus.unregisterService(notificationService);
    m_bus.unregisterService(trayService);
}

QVariantList FakeDesktop::callIcon(const QString &path, const QString &interface, const QString &method,
                                   const QVariantList &arguments)
{
    QDBusMessage message = QDBusMessage::createMethodCall(m_tray.item, path, interface, method);
    message.setArguments(arguments);
    const QDBusPendingCall call = m_bus.asyncCall(message);
    if (!waitUntil([&call] { return call.isFinished(); }) || call.isError())
        qWarning("%s failed: %s", qPrintable(method), qPrintable(call.error().message()));
    return call.reply().arguments();
}

} // namespace wheelhouse::testing
