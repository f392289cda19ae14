#include "core/extensions/skills/ChangeWatch.h"

#include <QFile>

#include <poll.h>
#include <sys/inotify.h>

namespace wheelhouse {

ChangeWatch::ChangeWatch()
    : m_events(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK))
{}

void ChangeWatch::add(const QString &path)
{
    constexpr quint32 changes =
        IN_CREATE | IN_DELETE | IN_MOVE | IN_MODIFY | IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF | IN_ONESHOT;
    // The folder above tells when a missing or locked entry changes.
    if (::inotify_add_watch(m_events.get(), QFile::encodeName(path).constData(), changes) < 0
        && errno != ENOENT && errno != EACCES)
        m_isComplete = false;
}

bool ChangeWatch::sawChange() const
{
    pollfd events{.fd = m_events.get(), .events = POLLIN};
    return !m_isComplete || ::poll(&events, 1, 0) != 0;
}

} // namespace wheelhouse
