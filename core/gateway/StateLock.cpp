#include "core/gateway/StateLock.h"

#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace wheelhouse {
namespace {

std::optional<pid_t> parentProcessOf(pid_t pid)
{
    QFile status(u"/proc/%1/stat"_s.arg(pid));
    if (!status.open(QIODevice::ReadOnly))
        return std::nullopt;
    // "pid (name) state parent …", where the name may hold anything.
    const QByteArray line = status.readAll();
    return line.sliced(line.lastIndexOf(')') + 1).split(' ').value(2).toInt();
}

} // namespace

Result<std::unique_ptr<StateLock>> StateLock::open(const Locations &locations)
{
    const QByteArray path = QFile::encodeName(locations.inState(u"run"_s));
    const auto makePrivate = [](const QByteArray &folder) {
        return mkdir(folder.constData(), S_IRWXU) == 0 || errno == EEXIST;
    };
    QDir().mkpath(QFileInfo(locations.stateDir).path());
    const int folder = makePrivate(QFile::encodeName(locations.stateDir)) && makePrivate(path)
                           ? ::open(path.constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)
                           : -1;
    if (folder < 0 || fchmod(folder, S_IRWXU) != 0) {
        const QString cause = qt_error_string(errno);
        close(folder);
        return failure(
            ErrorCode::Storage,
            Tr::tr("Cannot use the state folder %1: %2. Make it writable, or set WHEELHOUSE_STATE_DIR.")
                .arg(locations.stateDir, cause));
    }
    return std::unique_ptr<StateLock>(new StateLock(folder));
}

StateLock::~StateLock()
{
    close(m_folder);
}

bool StateLock::tryLock() const
{
    return flock(m_folder, LOCK_EX | LOCK_NB) == 0;
}

void StateLock::unlock() const
{
    flock(m_folder, LOCK_UN);
}

// A record lock is independent of flock, and can be looked at without being taken.
void StateLock::markResident() const
{
    struct flock mark = {.l_type = F_RDLCK};
    fcntl(m_folder, F_OFD_SETLK, &mark);
}

bool StateLock::isHeldByResident() const
{
    struct flock probe = {.l_type = F_WRLCK};
    return fcntl(m_folder, F_OFD_GETLK, &probe) == 0 && probe.l_type != F_UNLCK;
}

QString StateLock::socketPath() const
{
    return u"/proc/self/fd/%1/socket"_s.arg(m_folder);
}

bool peerDescendsFromThisProcess(qintptr socket)
{
    ucred peer = {};
    socklen_t size = sizeof peer;
    if (getsockopt(static_cast<int>(socket), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return true;
    std::optional<pid_t> ancestor = parentProcessOf(peer.pid);
    if (!ancestor)
        return true;
    // An ancestor that /proc hides belongs to another user, and so is above this process.
    while (ancestor > 0 && ancestor != getpid())
        ancestor = parentProcessOf(*ancestor);
    return ancestor == getpid();
}

} // namespace wheelhouse
