#include "core/agent/ReplyStream.h"

namespace wheelhouse {
namespace {

constexpr std::chrono::milliseconds frameTime{16};

void extend(ReplyDelta &whole, const ReplyDelta &piece)
{
    whole.text += piece.text;
    whole.reasoning += piece.reasoning;
}

} // namespace

ReplyStream::ReplyStream(Models::DeltaSink onBatch)
    : m_onBatch(std::move(onBatch))
{
    m_frame.setSingleShot(true);
    m_frame.callOnTimeout([this] { flush(); });
}

void ReplyStream::add(const ReplyDelta &piece)
{
    extend(m_unsent, piece);
    if (!m_frame.isActive())
        flush();
}

void ReplyStream::finish()
{
    flush();
    m_frame.stop();
    m_sent = {};
}

void ReplyStream::flush()
{
    if (m_unsent.text.isEmpty() && m_unsent.reasoning.isEmpty())
        return;
    extend(m_sent, m_unsent);
    m_frame.start(frameTime);
    m_onBatch(std::exchange(m_unsent, {}));
}

} // namespace wheelhouse
