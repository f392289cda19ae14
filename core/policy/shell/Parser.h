#pragma once

#include "core/base/Result.h"
#include "core/policy/shell/Syntax.h"

namespace wheelhouse {

/// The most levels of groups in a script, and of scripts and wrappers within each other.
constexpr int deepestNesting = 24;

/// tree-sitter finds the structure of the line, and each simple command is then read by bash's own rules for
/// words. Wherever the two readings differ, the script is unclear. Fails on a line that is past a limit.
Result<Script> parseScript(QStringView line);

Error nestingError();

} // namespace wheelhouse
