#include "app/desktop/presence/SingleWindow.h"

#include "app/desktop/presence/BusInterface.h"
#include "core/base/Strings.h"

#include <QCryptographicHash>

namespace wheelhouse {

bool SingleWindow::claim(const QString &stateDir)
{
    const QByteArray folder = QCryptographicHash::hash(stateDir.toUtf8(), QCryptographicHash::Sha256).toHex();
    const BusInterface window{"org.wheelhouse.Wheelhouse.state_"_L1 + QLatin1StringView(folder), u"/Window"_s,
                              u"org.wheelhouse.Window"_s};
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected())
        return true;
    bus.registerObject(window.path, this, QDBusConnection::ExportScriptableSlots);
    if (bus.registerService(window.service))
        return true;
    constexpr int patienceMs = 3'000;
    return bus.call(window.method(u"present"_s), QDBus::Block, patienceMs).type()
           != QDBusMessage::ReplyMessage;
}

} // namespace wheelhouse
