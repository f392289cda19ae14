#include "tests/ui/harness/Stopwatch.h"

#include "tests/support/Testing.h"

#include <QAbstractEventDispatcher>

#include <ctime>

namespace wheelhouse::testing {

namespace {

double readClock(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return (double(time.tv_sec) * 1e3) + (double(time.tv_nsec) / 1e6);
}

} // namespace

double wallMs()
{
    return readClock(CLOCK_MONOTONIC);
}

double processMs()
{
    return readClock(CLOCK_PROCESS_CPUTIME_ID);
}

double threadMs()
{
    return readClock(CLOCK_THREAD_CPUTIME_ID);
}

Stopwatch::Stopwatch(QObject *parent)
    : QObject(parent)
{
    const QAbstractEventDispatcher *loop = QAbstractEventDispatcher::instance();
    connect(loop, &QAbstractEventDispatcher::awake, this, &Stopwatch::endTurn);
    connect(loop, &QAbstractEventDispatcher::aboutToBlock, this, &Stopwatch::endTurn);
}

void Stopwatch::start()
{
    m_running = true;
    m_processAtStart = processMs();
    m_turnStart = threadMs();
}

void Stopwatch::stopAtRest()
{
    constexpr int spanMs = 40;
    constexpr double idleMs = 1;
    const QDeadlineTimer patience(60'000);
    for (double before = 0; processMs() - before > idleMs;) {
        QVERIFY2(!patience.hasExpired(), "The window does not come to rest.");
        before = processMs();
        const QDeadlineTimer span(spanMs);
        QVERIFY(waitUntil([&span] { return span.hasExpired(); }));
    }
    endTurn();
    if (std::exchange(m_running, false))
        m_process += processMs() - m_processAtStart;
}

QVariantMap Stopwatch::take()
{
    return {{u"process"_s, std::exchange(m_process, 0)},
            {u"window"_s, std::exchange(m_window, 0)},
            {u"stall"_s, std::exchange(m_stall, 0)}};
}

void Stopwatch::printLine(const QString &line)
{
    QTextStream(stdout) << line << Qt::endl;
}

void Stopwatch::endTurn()
{
    if (!m_running)
        return;
    const double now = threadMs();
    const double turn = now - std::exchange(m_turnStart, now);
    m_window += turn;
    m_stall = std::max(m_stall, turn);
}

} // namespace wheelhouse::testing
