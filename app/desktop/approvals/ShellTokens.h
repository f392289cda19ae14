#pragma once

#include <QList>
#include <QStringView>

namespace wheelhouse {

struct ShellToken
{
    enum class Kind { Program, Operator, Quoted, Expansion, Comment, Hidden };

    qsizetype start = 0;
    qsizetype end = 0;
    Kind kind = Kind::Program;
};

/// What stands out in a command line, read by the parser that the gate uses. Offsets are those of
/// `revealHidden(line)`. Where tokens overlap, the later one lies inside the earlier.
QList<ShellToken> shellTokens(QStringView line);

} // namespace wheelhouse
