#pragma once

#include "core/policy/shell/Syntax.h"

#include <functional>

namespace wheelhouse {

/// A cursor over a line that reads words by bash's quoting rules.
class WordReader
{
public:
    /// Gives the end of the expansion or array that opens at an offset, or -1 if there is none.
    using EndFinder = std::function<qsizetype(qsizetype)>;

    /// What the line holds beyond its words is noted in `script`.
    WordReader(QStringView source, Script &script, EndFinder endOf);

    qsizetype position() const { return m_at; }
    void moveTo(qsizetype position) { m_at = std::min(position, m_source.size()); }
    QStringView rest() const { return m_source.sliced(m_at); }
    QStringView textFrom(qsizetype start) const { return m_source.sliced(start, m_at - start); }
    /// Passes over the text if it comes next.
    bool take(QStringView text);

    /// Passes spaces, tabs and line continuations.
    void skipBlanks();
    bool atWord() const;
    /// Reads one word as written. Braces may make several of it, unless it is an assignment.
    Words readWord(bool expands = true);
    /// Passes text in which only expansions count. True if it holds any.
    bool scanExpansions(qsizetype end, bool withProcesses);

    /// The scripts of the substitutions that were passed since the last call.
    QStringList takeSubstitutions() { return std::exchange(m_substitutions, {}); }

private:
    QChar peek(qsizetype ahead = 0) const;
    bool atProcessSubstitution() const;
    void readSingleQuoted();
    void readDoubleQuoted();
    void readAnsiQuoted();
    bool readExpansion(bool quoted);
    void readBackticks(bool quoted);
    void readBracketed();

    QStringView m_source;
    Script &m_script;
    EndFinder m_endOf;
    qsizetype m_at = 0;
    QString m_marked; ///< The word so far, with a backslash before each quoted special character.
    bool m_dynamic = false;
    bool m_scanning = false;
    int m_failedSearches = 0;
    QStringList m_substitutions;
};

} // namespace wheelhouse
