#pragma once

#include <QString>

namespace wheelhouse {

/// Turns what a program writes for a terminal into plain text, however it is cut into pieces. Escape
/// sequences (ECMA-48) and control characters go; a carriage return starts a new line.
class TerminalFilter
{
public:
    QString filter(QString text);

private:
    enum class State { Text, Escape, Intermediate, ControlSequence, ControlString };

    /// Follows an escape sequence. False if the character is not part of one.
    bool swallows(char16_t character);

    State m_state = State::Text;
    bool m_atLineStart = true;
    bool m_afterReturn = false;
};

} // namespace wheelhouse
