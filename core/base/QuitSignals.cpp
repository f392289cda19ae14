#include "core/base/QuitSignals.h"

#include <QSocketNotifier>

#include <sys/eventfd.h>

#include <csignal>

namespace wheelhouse {

void onQuitSignal(QObject *owner, std::function<void()> handler)
{
    static const int received = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);

    struct sigaction action = {};
    action.sa_handler = [](int) { eventfd_write(received, 1); };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // What nohup, or a shell's `&`, has switched off stays off.
        struct sigaction inherited = {};
        if (sigaction(number, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }

    const auto *notifier = new QSocketNotifier(received, QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [handler = std::move(handler)] {
        eventfd_t count = 0;
        eventfd_read(received, &count);
        handler();
    });
}

} // namespace wheelhouse
