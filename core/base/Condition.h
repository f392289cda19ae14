#pragma once

#include "core/base/Async.h"

#include <functional>
#include <optional>

namespace wheelhouse {

/// Lets coroutines of one thread wait until something holds, as a condition variable does for threads.
class Condition
{
public:
    /// False if `stop` fired first.
    Task<bool> until(std::function<bool()> holds, std::stop_token stop = {})
    {
        const std::stop_callback onStop(stop, [this] { notify(); });
        while (!holds()) {
            if (stop.stop_requested())
                co_return false;
            if (!m_change)
                m_change.emplace();
            co_await m_change->future();
        }
        co_return true;
    }

    /// Has every waiter look again, from the event loop.
    void notify()
    {
        if (const auto change = std::exchange(m_change, std::nullopt))
            change->settle(true);
    }

private:
    std::optional<Promise<bool>> m_change;
};

} // namespace wheelhouse
