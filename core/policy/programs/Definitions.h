#pragma once

#include "core/policy/shell/Syntax.h"

namespace wheelhouse {

/// The files that define what the command runs, as it would name them: a script, a Makefile, `package.json`.
/// They need not exist.
QStringList definitionsOf(const Words &words);

/// A digest of the definitions as seen from each folder.
QString fingerprintOf(const QStringList &definitions, const QStringList &folders);

} // namespace wheelhouse
