#pragma once

#include <QDeadlineTimer>

namespace wheelhouse {

/// Tells when a plugin says too much that nobody asked for.
class FloodGauge
{
public:
    static constexpr int maxMessages = 10'000;
    static constexpr qsizetype maxBytes = 32 << 20;
    static constexpr std::chrono::seconds period{10};

    /// Counts a message. False if it passes a limit for the current period.
    bool admits(qsizetype size)
    {
        if (m_periodEnd.hasExpired()) {
            *this = {};
            m_periodEnd.setRemainingTime(period);
        }
        m_bytes += size;
        return ++m_messages <= maxMessages && m_bytes <= maxBytes;
    }

private:
    QDeadlineTimer m_periodEnd;
    int m_messages = 0;
    qsizetype m_bytes = 0;
};

} // namespace wheelhouse
