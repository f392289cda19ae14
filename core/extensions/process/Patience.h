#pragma once

#include "core/base/Result.h"

#include <QTimer>

#include <stop_token>

namespace wheelhouse {

/// While it lives, calls one function when the time is up and another when the token fires. Both are called
/// from the event loop.
class Patience
{
public:
    Patience(std::chrono::milliseconds limit, const std::function<void()> &onTimeout,
             const std::stop_token &stop, const std::function<void()> &onStop)
        : m_onStop(stop,
                   [this, onStop] { QMetaObject::invokeMethod(&m_timer, onStop, Qt::QueuedConnection); })
    {
        constexpr std::chrono::milliseconds longest{std::numeric_limits<int>::max()};
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout(&m_timer, onTimeout);
        m_timer.start(std::min(limit, longest));
    }

private:
    QTimer m_timer;
    std::stop_callback<std::function<void()>> m_onStop;
};

inline std::unexpected<Error> callCancelled()
{
    return failure(ErrorCode::Interrupted, Tr::tr("The call was cancelled."));
}

inline QString floodedItsOutput()
{
    return Tr::tr("It flooded its output, and was stopped.");
}

inline QString noAnswerWithin(std::chrono::milliseconds limit)
{
    return Tr::tr("It did not answer within %1 seconds, and was stopped.")
        .arg(std::chrono::duration<double>(limit).count());
}

} // namespace wheelhouse
