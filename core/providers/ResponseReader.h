#pragma once

#include "core/providers/EventStream.h"
#include "core/providers/Failures.h"
#include "core/providers/Models.h"
#include "core/providers/Wire.h"

namespace wheelhouse {

/// Turns the bytes of one response into a message.
class ResponseReader
{
public:
    static constexpr qsizetype maxEventBytes = 16 << 20;

    ResponseReader(const Endpoint &endpoint, const QString &model, Models::DeltaSink onDelta);

    /// Passes on the new text as one delta, and returns whether more bytes are wanted.
    bool feed(const QByteArray &bytes);
    Message finish(const HttpResponse &response);

private:
    bool isOver() const { return m_draft.ended || m_error; }
    void readEvent(const QByteArray &data);
    void readJson(const QJsonObject &event);
    void readRemainder(const HttpResponse &response);
    void publishDelta();
    std::optional<Error> outcome(const HttpResponse &response) const;

    Failures m_failures;
    Models::DeltaSink m_onDelta;
    std::unique_ptr<EventReader> m_reader;
    EventStream m_events;
    PartialReply m_draft;
    std::optional<Error> m_error;
    std::optional<QByteArray> m_plainBody = QByteArray(); ///< The body, until it proves to be a stream.
    qsizetype m_textPublished = 0;
    qsizetype m_reasoningPublished = 0;
};

} // namespace wheelhouse
