#include "tests/support/ServerProcess.h"

#include "tests/support/Testing.h"

#include <sys/prctl.h>

#include <csignal>

namespace wheelhouse::testing {

ServerProcess::~ServerProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

Result<> ServerProcess::start(const QString &program, const QStringList &arguments,
                              const QStringList &variables)
{
    m_process.setEnvironment(QProcess::systemEnvironment() + variables);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); }); // Even if the test crashes.
    QObject::connect(&m_process, &QProcess::readyRead, &m_process, [this] { m_log += m_process.readAll(); });
    m_process.start(program, arguments);

    static const QRegularExpression announcement(uR"(listening on (http://127\.0\.0\.1:\d+)\s)"_s);
    const bool settled = waitUntil([this] {
        m_origin = announcement.match(QString::fromUtf8(m_log)).captured(1);
        return !m_origin.isEmpty() || m_process.state() == QProcess::NotRunning;
    });
    if (settled && !m_origin.isEmpty())
        return {};
    return failure(ErrorCode::Unavailable,
                   u"%1 did not start: %2\n%3"_s.arg(program, m_process.errorString(),
                                                     QString::fromUtf8(m_log.right(2000))));
}

} // namespace wheelhouse::testing
