#pragma once

#include "core/base/Strings.h"

namespace wheelhouse {

/// A list of words with single spaces between them, which keeps the tables of this subject short.
class WordList
{
public:
    constexpr WordList(const char *words = "")
        : m_words(words)
    {}

    auto items() const { return qTokenize(m_words, u' ', Qt::SkipEmptyParts); }
    bool contains(QStringView word) const;

private:
    QLatin1StringView m_words;
};

/// Matches the whole text. `*` stands for any characters, and nothing else is special.
bool matchesWildcard(QStringView pattern, QStringView text);

} // namespace wheelhouse
