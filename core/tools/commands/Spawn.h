#pragma once

#include "core/tools/commands/Child.h"

namespace wheelhouse {

/// Starts the program in a new session, with default signals and no descriptors but the standard three.
Result<pid_t> spawnSessionLeader(const Launch &launch, const Descriptor &input, const Descriptor &output);

} // namespace wheelhouse
