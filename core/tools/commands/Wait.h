#pragma once

#include "core/base/Async.h"

#include <QTimer>

namespace wheelhouse {

/// Lets a coroutine wait for the first of several signals, or until its patience runs out.
class Wait
{
public:
    explicit Wait(std::optional<std::chrono::milliseconds> patience)
    {
        endOn(&m_timer, &QTimer::timeout);
        if (patience)
            m_timer.start(*patience);
    }

    template<typename Sender, typename Signal>
    void endOn(const Sender *sender, Signal signal)
    {
        QObject::connect(sender, signal, &m_timer, [this] { end(); });
    }

    void end() const { m_promise.settle(true); }
    QFuture<bool> future() const { return m_promise.future(); }

private:
    Promise<bool> m_promise;
    QTimer m_timer;
};

} // namespace wheelhouse
