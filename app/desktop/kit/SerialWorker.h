#pragma once

#include <QObject>
#include <QThreadPool>

namespace wheelhouse {

/// Does work on another thread, and hands each result back in the order in which it was asked for.
/// Destroying it waits for the work and drops the results.
class SerialWorker
{
public:
    SerialWorker() { m_thread.setMaxThreadCount(1); }

    template<typename Work, typename Apply>
    void run(Work work, Apply apply)
    {
        m_thread.start([this, generation = m_generation, work, apply] {
            QMetaObject::invokeMethod(&m_mailbox, [this, generation, apply, result = work()] {
                if (generation == m_generation)
                    apply(result);
            });
        });
    }

    /// For a step that needs no work but must not overtake those before it.
    template<typename Apply>
    void then(Apply apply)
    {
        run([] { return true; }, [apply](bool) { apply(); });
    }

    /// Drops what has not been handed back yet.
    void cancel()
    {
        ++m_generation;
        m_thread.clear();
    }

private:
    QObject m_mailbox;
    int m_generation = 0;
    QThreadPool m_thread;
};

} // namespace wheelhouse
