#pragma once

#include "core/policy/shell/Syntax.h"

namespace wheelhouse {

/// Text in a command's words that the program may take as a path.
struct PathArgument
{
    qsizetype at = 0;
    Word word;
    bool likelyText = false; ///< A pattern or part of an option, which counts only if such a file exists.
};

/// Whether the command is in the built-in set that only reads, and only what its arguments name. That holds
/// as long as it has no hazard.
bool isReadOnly(const Words &words);

QList<PathArgument> pathArgumentsOf(const Words &words);

/// False for a program that is known not to open the files inside a folder that it is given.
bool mayReadTrees(const Words &words);

/// The folder that `git -C` works in, or ".".
QString ownFolderOf(const Words &words);

} // namespace wheelhouse
