#include "tests/ui/harness/Inspector.h"

#include "app/desktop/kit/ScreenReaderGuard.h"
#include "core/base/Strings.h"
#include "tests/ui/harness/ItemFacts.h"

#include <QMetaEnum>
#include <QtGui/private/qguiapplication_p.h>
#include <QtGui/private/qhighdpiscaling_p.h>
#include <QtQuick/private/qquickwindow_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>
#include <qpa/qwindowsysteminterface.h>

namespace wheelhouse::testing {

namespace {

QStringList &announced()
{
    static QStringList names;
    return names;
}

/// Like Qt's bridge to AT-SPI, it asks for the role behind every event that it gets.
void hear(QAccessibleEvent *event)
{
    const QAccessibleInterface *face = event->accessibleInterface();
    if (face && face->isValid() && face->role() == QAccessible::Notification
        && event->type() == QAccessible::ObjectShow)
        announced().append(face->text(QAccessible::Name));
}

void setListening(bool listening)
{
    announced().clear();
    QAccessible::installUpdateHandler(listening ? hear : nullptr);
    if (listening)
        guardScreenReader();
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(listening);
}

void scaleScreen(double factor)
{
    QHighDpiScaling::setScreenFactor(QGuiApplication::primaryScreen(), factor);
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    // A platform would tell the open windows, such as Qt Quick Test's own, which keep their ratio.
    for (QWindow *window : QGuiApplication::allWindows())
        QWindowSystemInterface::handleWindowDevicePixelRatioChanged<
            QWindowSystemInterface::SynchronousDelivery>(window);
#endif
}

} // namespace

void Inspector::begin(double fontScale, double screenScale)
{
    scaleScreen(screenScale);
    QFont font = m_usualFont;
    font.setPointSizeF(11 * fontScale);
    QGuiApplication::setFont(font);
    setListening(true);
}

void Inspector::end()
{
    setListening(false);
    QGuiApplication::setFont(m_usualFont);
    scaleScreen(1);
}

QStringList Inspector::announcements()
{
    return announced();
}

QString Inspector::spoken(QObject *item)
{
    const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(item);
    if (!face)
        return {};
    const QLatin1StringView role(QMetaEnum::fromType<QAccessible::Role>().valueToKey(face->role()));
    return u"%1: %2"_s.arg(role, face->text(QAccessible::Name));
}

QString Inspector::arrangement(QQuickWindow *window)
{
    QQuickWindowPrivate::get(window)->polishItems();
    size_t hash = 0;
    for (const QQuickItem *item : itemsAtHand(*window))
        hash = qHashMulti(hash, item->x(), item->y(), item->width(), item->height());
    return QString::number(hash);
}

} // namespace wheelhouse::testing
