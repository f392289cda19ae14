#pragma once

#include <QByteArray>

#include <string_view>
#include <vector>

namespace wheelhouse {

// Edits work on bytes, never on decoded text, so that what is not valid UTF-8 survives them.

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Each line keeps its ending. Only the last can lack one.
std::vector<std::string_view> splitLines(std::string_view bytes);

/// CRLF, LF, or nothing.
std::string_view endingOf(std::string_view line);
std::string_view withoutEnding(std::string_view line);

/// The ending of the line that holds the byte at `offset`, else of the line before, else LF.
std::string_view endingNear(std::string_view bytes, std::size_t offset);

} // namespace wheelhouse
