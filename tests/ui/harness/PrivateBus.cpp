#include "tests/ui/harness/PrivateBus.h"

#include <sys/prctl.h>

#include <csignal>

namespace wheelhouse::testing {

PrivateBus::PrivateBus()
{
    const QString config = uR"(<busconfig><listen>unix:path=%1</listen><policy context="default">
        <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)"_s;
    const QString file = m_folder.write(u"bus.conf"_s, config.arg(m_folder.path(u"bus"_s)).toUtf8());
    m_daemon.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    m_daemon.start(u"dbus-daemon"_s, {u"--print-address"_s, u"--config-file"_s, file});
    if (m_daemon.waitForReadyRead())
        m_address = QString::fromUtf8(m_daemon.readLine()).trimmed();
}

PrivateBus::~PrivateBus()
{
    m_daemon.terminate();
    m_daemon.waitForFinished();
}

} // namespace wheelhouse::testing
