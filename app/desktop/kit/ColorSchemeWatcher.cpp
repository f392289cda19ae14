#include "app/desktop/kit/ColorSchemeWatcher.h"

#include "core/base/Strings.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QGuiApplication>
#include <QPalette>

namespace wheelhouse {

namespace {

constexpr auto appearanceGroup = "org.freedesktop.appearance"_L1;
constexpr auto schemeKey = "color-scheme"_L1;

} // namespace

ColorSchemeWatcher::ColorSchemeWatcher(QDBusConnection bus)
{
    qRegisterMetaType<QDBusVariant>(); // The slots below are looked up by their argument's name.
    const QString path = u"/org/freedesktop/portal/desktop"_s;
    const QString settings = u"org.freedesktop.portal.Settings"_s;
    // Naming the sender here would make Qt wait for the bus to look it up.
    bus.connect({}, path, settings, u"SettingChanged"_s, this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));

    QDBusMessage read =
        QDBusMessage::createMethodCall(u"org.freedesktop.portal.Desktop"_s, path, settings, u"Read"_s);
    read << QString(appearanceGroup) << QString(schemeKey);
    bus.callWithCallback(read, this, SLOT(takeValue(QDBusVariant)));
}

bool ColorSchemeWatcher::prefersDark() const
{
    if (m_preference == Preference::Dark || m_preference == Preference::Light)
        return m_preference == Preference::Dark;
    return QGuiApplication::palette().window().color().lightnessF() < 0.5F;
}

void ColorSchemeWatcher::takeValue(const QDBusVariant &value)
{
    // Read wraps the number in one variant more than SettingChanged does.
    const QVariant inner = value.variant();
    const QVariant number = inner.canConvert<QDBusVariant>() ? inner.value<QDBusVariant>().variant() : inner;
    m_preference = static_cast<Preference>(number.toUInt());
    emit changed();
}

void ColorSchemeWatcher::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group == appearanceGroup && key == schemeKey)
        takeValue(value);
}

} // namespace wheelhouse
