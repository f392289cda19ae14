#pragma once

#include "core/policy/shell/Syntax.h"

namespace wheelhouse {

/// What the command may do, in plain words. Empty for a program that is harmless or unknown.
QStringList risksOf(const Words &words);

bool isInterpreter(QStringView program);

/// True for an interpreter that is given no script.
bool takesCodeFromInput(const Words &words);

/// True if some arguments would make the program, or `program:subcommand`, run code that they hold or name.
bool runsAnyCode(QStringView name);

/// True for a program that changes the files that its operands name.
bool changesItsOperands(const Words &words);

/// True for a builtin after which a later word may no longer mean what it says.
bool redefinesCommands(QStringView program);

} // namespace wheelhouse
