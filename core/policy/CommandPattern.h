#pragma once

#include "core/policy/shell/Syntax.h"

namespace wheelhouse {

/// The words of a command rule. A last `*` takes any further arguments; any other `*` stays within its word.
class CommandPattern
{
public:
    enum class Match { No, Possibly, Yes };

    /// Nothing unless the text is one simple command of fixed words.
    static std::optional<CommandPattern> parse(const QString &text);

    /// The command as a rule that matches only itself, or with `length`, whatever starts with so many words.
    static QString spell(const Words &assignments, const Words &words, qsizetype length = -1);

    const Words &words() const { return m_words; }
    void renameProgram(const QString &name) { m_words.first().text = name; }

    /// How many of the first words have no wildcard.
    qsizetype spelledWords() const;

    /// For allowing: the same words in the same order.
    bool matches(const Words &assignments, const Words &words) const;

    /// For denying and asking: the program in any folder, with the options in any place and spelling.
    Match catches(const Words &words) const;

private:
    Words m_assignments;
    Words m_words;
    bool m_open = false;
};

} // namespace wheelhouse
