#include "core/tools/commands/TerminalFilter.h"

#include <string_view>
#include <utility>

namespace wheelhouse {
namespace {

constexpr char16_t escapeCharacter = 0x1B;

bool isPrintable(char16_t character)
{
    return (character >= u' ' && character < 0x7F) || character >= 0xA0 || character == u'\t';
}

} // namespace

QString TerminalFilter::filter(QString text)
{
    QChar *const begin = text.data();
    QChar *kept = begin;
    for (const QChar *next = begin, *end = begin + text.size(); next != end; ++next) {
        const char16_t character = next->unicode();
        if ((m_state != State::Text || character == escapeCharacter) && swallows(character))
            continue;
        if (isPrintable(character)) {
            *kept++ = character;
            m_atLineStart = m_afterReturn = false;
        } else if (character == u'\n') {
            if (!std::exchange(m_afterReturn, false))
                *kept++ = u'\n';
            m_atLineStart = true;
        } else if (character == u'\r' && !m_atLineStart) {
            *kept++ = u'\n';
            m_atLineStart = m_afterReturn = true;
        }
    }
    text.truncate(kept - begin);
    return text;
}

bool TerminalFilter::swallows(char16_t character)
{
    const State state = std::exchange(m_state, State::Text);
    if (character == escapeCharacter) {
        m_state = State::Escape;
        return true;
    }
    // A line feed ends any sequence, so that a broken one cannot hide the rest of the output.
    if (state == State::ControlString) {
        if (character != u'\a' && character != u'\n')
            m_state = state;
        return character != u'\n';
    }
    if (character < u' ' || character > u'~')
        return false;

    if (state == State::ControlSequence)
        m_state = character < u'@' ? state : State::Text;
    else if (character < u'0')
        m_state = State::Intermediate;
    else if (state == State::Escape && character == u'[')
        m_state = State::ControlSequence;
    else if (state == State::Escape && std::u16string_view(u"]PX^_").contains(character))
        m_state = State::ControlString;
    return true;
}

} // namespace wheelhouse
