#pragma once

#include "core/tools/commands/Child.h"

namespace wheelhouse {

/// Starts the program in a new session, with default signals and no descriptors but the standard three.
/// Its process group is killed when the pipe `lifeline` closes, whose two ends the caller keeps.
Result<pid_t> spawnSessionLeader(const Launch &launch, const DescriptorPair &streams,
                                 const DescriptorPair &lifeline);

} // namespace wheelhouse
