#include "app/desktop/kit/ColorSchemeWatcher.h"
#include "tests/support/Testing.h"
#include "tests/ui/harness/PrivateBus.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QSignalSpy>

namespace wheelhouse::testing {

/// The settings portal of a desktop that prefers dark windows.
class DarkPortal : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    QDBusVariant Read(const QString & /*group*/, const QString & /*key*/) const
    {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(1U)));
    }

signals:
    void SettingChanged(const QString &group, const QString &key, const QDBusVariant &value);
};

class ColorSchemeTest : public QObject
{
    Q_OBJECT

private slots:
    void followsThePortal()
    {
        const PrivateBus bus;
        const QString address = bus.address();
        if (address.isEmpty())
            QSKIP(PrivateBus::skipMessage);

        DarkPortal portal;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, u"desktop"_s);
        QVERIFY(desktop.registerObject(u"/org/freedesktop/portal/desktop"_s, &portal,
                                       QDBusConnection::ExportAllContents));
        QVERIFY(desktop.registerService(u"org.freedesktop.portal.Desktop"_s));

        const ColorSchemeWatcher watcher(QDBusConnection::connectToBus(address, u"window"_s));
        QSignalSpy changes(&watcher, &ColorSchemeWatcher::changed);
        QVERIFY(waitUntil([&changes] { return changes.size() == 1; }));
        QVERIFY(watcher.prefersDark());

        emit portal.SettingChanged(u"org.freedesktop.appearance"_s, u"contrast"_s, QDBusVariant(1U));
        emit portal.SettingChanged(u"org.freedesktop.appearance"_s, u"color-scheme"_s, QDBusVariant(2U));
        QVERIFY(waitUntil([&watcher] { return !watcher.prefersDark(); }));
        QCOMPARE(changes.size(), 2);
    }
};

const Registered<ColorSchemeTest> colorSchemeTest;

} // namespace wheelhouse::testing

#include "ColorSchemeTest.moc"
