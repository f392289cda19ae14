#include "core/tools/commands/Child.h"

#include "core/tools/Refusal.h"
#include "core/tools/commands/Spawn.h"

#include <QFile>
#include <QThreadPool>

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

namespace wheelhouse {
namespace {

constexpr winsize terminalSize{.ws_row = 40, .ws_col = 120};
constexpr int signalExitBase = 128;

/// Both ends are invalid on failure.
DescriptorPair openPipe()
{
    std::array ends{-1, -1};
    std::ignore = ::pipe2(ends.data(), O_CLOEXEC);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool stopBlocking(const Descriptor &end)
{
    return ::fcntl(end.get(), F_SETFL, O_NONBLOCK) == 0;
}

bool isZombie(pid_t pid)
{
    QFile status(u"/proc/%1/stat"_s.arg(pid));
    const QByteArray fields = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return fields.mid(fields.lastIndexOf(')')).startsWith(") Z");
}

/// Programs such as `timeout`, and shells with job control, make groups of their own.
bool killSession(pid_t session, bool leaderReaped)
{
    // The number stays taken for as long as the session has members. A new owner means that it has none.
    if (leaderReaped && ::getsid(session) >= 0)
        return false;

    bool anyAlive = false;
    const std::unique_ptr<DIR, int (*)(DIR *)> processes(::opendir("/proc"), ::closedir);
    while (const dirent *entry = processes ? ::readdir(processes.get()) : nullptr) {
        const pid_t pid = QByteArrayView(+entry->d_name).toInt();
        if (pid <= 0 || ::getsid(pid) != session)
            continue;
        anyAlive = anyAlive || !isZombie(pid);
        if (const pid_t group = ::getpgid(pid); group > 1)
            ::kill(-group, SIGKILL);
    }
    return anyAlive;
}

} // namespace

Result<Child> Child::spawn(const Launch &launch)
{
    Child child;
    const auto streams = child.openStreams(launch);
    child.m_lifeline = openPipe();
    if (!streams || !child.m_lifeline.first)
        return systemRefusal("start"_L1, launch.arguments.first(), errno);
    const Result<pid_t> pid = spawnSessionLeader(launch, *streams, child.m_lifeline);
    if (!pid)
        return failure(pid);

    child.m_pid = *pid;
    child.m_isLauncher = launch.isLauncher;
    child.m_exitNotice = Descriptor(::syscall(SYS_pidfd_open, *pid, 0));
    if (!child.m_exitNotice) {
        const int code = errno;
        ::kill(-*pid, SIGKILL);
        child.reap();
        return systemRefusal("watch"_L1, launch.arguments.first(), code);
    }
    return child;
}

Child::~Child()
{
    if (!m_exitNotice)
        return;
    if (m_reaped && m_isLauncher && !mayHaveLeftOthers())
        return;
    if (!m_reaped)
        killAll();
    QThreadPool::globalInstance()->start([pid = m_pid, reaped = m_reaped] {
        if (reaped)
            killSession(pid, true);
        else
            TEMP_FAILURE_RETRY(::waitpid(pid, nullptr, 0));
    });
}

std::optional<int> Child::reap()
{
    m_reaped = true;
    int status = 0;
    if (TEMP_FAILURE_RETRY(::waitpid(m_pid, &status, 0)) < 0)
        return std::nullopt;
    return WIFSIGNALED(status) ? signalExitBase + WTERMSIG(status) : WEXITSTATUS(status);
}

bool Child::mayHaveLeftOthers() const
{
    pollfd state{.fd = m_output.get()};
    ::poll(&state, 1, 0);
    return (state.revents & POLLHUP) == 0 || (!m_isLauncher && ::kill(-m_pid, 0) == 0);
}

bool Child::killAll() const
{
    if (!m_reaped)
        ::kill(-m_pid, SIGKILL);
    return killSession(m_pid, m_reaped);
}

std::optional<DescriptorPair> Child::openStreams(const Launch &launch)
{
    const auto duplicate = [](const Descriptor &end) {
        return Descriptor(::fcntl(end.get(), F_DUPFD_CLOEXEC, 0));
    };
    Descriptor reads;
    Descriptor writes;
    m_hasTerminal = launch.input == Launch::Input::Terminal;
    if (m_hasTerminal) {
        m_output = Descriptor(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
        if (!m_output || ::unlockpt(m_output.get()) != 0
            || ::ioctl(m_output.get(), TIOCSWINSZ, &terminalSize) != 0)
            return std::nullopt;
        m_input = duplicate(m_output);
        reads = Descriptor(::ioctl(m_output.get(), TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC));
        writes = duplicate(reads);
    } else if (launch.input == Launch::Input::Pipe) {
        std::tie(m_output, writes) = openPipe();
        std::tie(m_inputReader, m_input) = openPipe();
        reads = duplicate(m_inputReader);
    } else {
        std::tie(m_output, writes) = openPipe();
        reads = launch.inputFile ? duplicate(launch.inputFile)
                                 : Descriptor(::open("/dev/null", O_RDONLY | O_CLOEXEC));
    }
    if (!reads || !writes || !stopBlocking(m_output) || (m_input && !stopBlocking(m_input)))
        return std::nullopt;
    return std::pair(std::move(reads), std::move(writes));
}

} // namespace wheelhouse
