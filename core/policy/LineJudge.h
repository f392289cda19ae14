#pragma once

#include "core/policy/CommandJudge.h"

namespace wheelhouse {

constexpr qsizetype longestLine = 65'536;

/// A finding for each command of the line, each file that it redirects, and a working folder that is not
/// the agent's. A line past a limit gets one finding, which denies it.
Findings judgeLine(const QString &line, const QString &workdir, LineContext context);

} // namespace wheelhouse
