#pragma once

#include "core/providers/Models.h"

#include <QTimer>

namespace wheelhouse {

/// Gathers a model's many small pieces into at most one a frame. The first passes at once.
class ReplyStream
{
public:
    explicit ReplyStream(Models::DeltaSink onBatch);

    void add(const ReplyDelta &piece);
    /// Passes on what is left, and starts afresh for the next reply.
    void finish();

    /// All that the batches of the current reply have carried.
    const ReplyDelta &sent() const { return m_sent; }

private:
    void flush();

    Models::DeltaSink m_onBatch;
    ReplyDelta m_sent;
    ReplyDelta m_unsent;
    QTimer m_frame;
};

} // namespace wheelhouse
