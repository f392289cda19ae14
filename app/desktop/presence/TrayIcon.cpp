#include "app/desktop/presence/TrayIcon.h"

#include "app/desktop/presence/BusInterface.h"
#include "core/base/Strings.h"

#include <QIcon>
#include <QPainter>

namespace wheelhouse {

namespace {

BusInterface trayRegistry()
{
    return {u"org.kde.StatusNotifierWatcher"_s, u"/StatusNotifierWatcher"_s,
            u"org.kde.StatusNotifierWatcher"_s};
}

} // namespace

void TrayIcon::componentComplete()
{
    connect(&m_item, &TrayItem::activated, this, &TrayIcon::activated);
    connect(&m_menu, &TrayMenu::triggered, this, &TrayIcon::triggered);
    connect(this, &TrayIcon::lookChanged, this, &TrayIcon::redraw);
    connect(this, &TrayIcon::menuChanged, this, [this] { m_menu.setEntries(m_entries); });
    m_menu.setEntries(m_entries);
    redraw();

    m_registry.setConnection(QDBusConnection::sessionBus());
    m_registry.addWatchedService(trayRegistry().service);
    connect(&m_registry, &QDBusServiceWatcher::serviceOwnerChanged, this, &TrayIcon::enrol);
    trayRegistry().listen(u"StatusNotifierHostRegistered"_s, this, SLOT(checkForHost()));
    trayRegistry().listen(u"StatusNotifierHostUnregistered"_s, this, SLOT(checkForHost()));
    enrol();
}

void TrayIcon::enrol()
{
    QDBusMessage message =
        trayRegistry().method(u"RegisterStatusNotifierItem"_s, {QDBusConnection::sessionBus().baseService()});
    message.setAutoStartService(false);
    callOnBus(message, this, [this](const QDBusPendingReply<> &reply) {
        m_enrolled = !reply.isError();
        checkForHost();
    });
}

/// A registry may run without any panel that draws its icons.
void TrayIcon::checkForHost()
{
    if (!m_enrolled) {
        setShown(false);
        return;
    }
    const BusInterface registry = trayRegistry();
    const BusInterface properties{registry.service, registry.path, u"org.freedesktop.DBus.Properties"_s};
    callOnBus<QVariant>(properties.method(u"Get"_s, {registry.name, u"IsStatusNotifierHostRegistered"_s}),
                        this, [this](const QDBusPendingReply<QVariant> &reply) {
                            setShown(!reply.isError() && reply.value().toBool());
                        });
}

void TrayIcon::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) != shown)
        emit shownChanged();
}

void TrayIcon::redraw()
{
    m_item.show({picture(22), picture(32), picture(64)}, m_description, m_count > 0);
}

QImage TrayIcon::picture(int size) const
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(m_dimmed ? 0.45 : 1);
    QGuiApplication::windowIcon().paint(&painter, image.rect());
    if (m_count == 0)
        return image;

    const QRectF badge(size * 0.35, size * 0.35, size * 0.65, size * 0.65);
    QFont font = m_countFont;
    font.setPixelSize(qRound(badge.height() * 0.75));
    painter.setOpacity(1);
    painter.setPen(QPen(m_countColor, size / 16.0));
    painter.setBrush(m_badgeColor);
    painter.drawEllipse(badge);
    painter.setPen(m_countColor);
    painter.setFont(font);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip,
                     m_count > 9 ? u"9+"_s : QString::number(m_count));
    return image;
}

} // namespace wheelhouse
