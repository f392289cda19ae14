#pragma once

#include <QCoroFuture>
#include <QCoroTask>
#include <QPromise>
#include <QThreadPool>

#include <memory>
#include <stop_token>

namespace wheelhouse {

/// Tasks start at once and cannot be cancelled from outside. So a coroutine takes its parameters
/// by value, ends promptly when its stop token fires, and its owner awaits it before dying.
template<typename T = void>
using Task = QCoro::Task<T>;

/// Bridges callbacks to a coroutine. Copies share one value; the first `settle` wins, and the
/// waiter resumes from the event loop, never inside `settle`.
template<typename T>
class Promise
{
public:
    Promise() { m_state->start(); }

    void settle(T value) const
    {
        if (m_state->future().isFinished())
            return;
        m_state->addResult(std::move(value));
        m_state->finish();
    }

    QFuture<T> future() const { return m_state->future(); }

private:
    std::shared_ptr<QPromise<T>> m_state = std::make_shared<QPromise<T>>();
};

/// Runs blocking work on the thread pool: `co_await inPool([path] { return scan(path); })`.
template<typename Work>
auto inPool(Work work)
{
    const Promise<std::invoke_result_t<Work>> promise;
    QThreadPool::globalInstance()->start([promise, work = std::move(work)] { promise.settle(work()); });
    return promise.future();
}

} // namespace wheelhouse
