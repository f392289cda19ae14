#pragma once

#include "core/providers/Message.h"

namespace wheelhouse {

/// Moves a reply's opening `<think>…</think>` to its reasoning, for servers that leave it in the text.
class ThinkTags
{
public:
    /// Holds back only what may yet turn out to be a tag.
    void feed(const QString &piece, Message &message);
    void finish(Message &message);

private:
    enum class Place { Start, Inside, After, Text };

    Place m_place = Place::Start;
    QString m_held;
};

} // namespace wheelhouse
