#pragma once

#include <QStringList>

#include <optional>

namespace wheelhouse {

/// One word of a command, after quote removal and the expansion of braces and `~`.
struct Word
{
    QString text;         ///< An expansion keeps its spelling, such as `$HOME`.
    QString glob;         ///< Set if the shell would match it to file names. Plain characters are escaped.
    bool dynamic = false; ///< Known only at run time.

    bool isLiteral() const { return !dynamic && glob.isEmpty(); }
    bool isOption() const { return text.size() > 1 && text.startsWith(u'-'); }
};

using Words = QList<Word>;

/// A redirection from or to a file. One that copies or closes a descriptor is not kept.
struct Redirection
{
    QString text;
    Word target;
    bool writes = false;
};

struct SimpleCommand
{
    /// What is certain about the command before this one.
    enum class Link {
        Sequence,
        And,      ///< It succeeded.
        Pipe,     ///< It runs in the same pipeline.
        Optional, ///< Nothing, and what follows may run even if this one is skipped or fails.
    };

    QString text;
    Words assignments;
    Words words;
    QList<Redirection> redirections;
    std::optional<Word> input; ///< A here-document or here-string.
    QStringList substitutions; ///< The scripts inside its words.
    bool evaluates = false;    ///< A test, arithmetic, loop header or input depends on run-time values.
    Link link = Link::Sequence;
    bool repeats = false; ///< It is inside a loop or a function.
};

/// The simple commands of a line, in the order in which they are written.
struct Script
{
    QList<SimpleCommand> commands;
    bool unclear = false; ///< Bash may read it differently, so `commands` is a best effort.
    bool bashOnly = false;
    bool definesFunction = false;
};

} // namespace wheelhouse
