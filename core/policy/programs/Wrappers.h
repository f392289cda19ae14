#pragma once

#include "core/policy/shell/Syntax.h"

namespace wheelhouse {

/// What a command runs in its turn.
struct Wrapping
{
    QList<SimpleCommand> commands;
    QStringList scripts;
    qsizetype at = 0;         ///< The last word that names what runs.
    bool transparent = false; ///< The wrapper adds nothing, so it needs no rule of its own.
    bool posix = false;       ///< The scripts go to `sh`, which may not be bash.
    bool unclear = false;     ///< It may run something else or more.
};

/// Nothing for a command that runs no other, as far as its words tell.
std::optional<Wrapping> unwrap(const SimpleCommand &command);

bool isShell(QStringView program);

/// True for a program or `program:subcommand` that runs whichever command it is given.
bool isWrapper(QStringView name);

} // namespace wheelhouse
