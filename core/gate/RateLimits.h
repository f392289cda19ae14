#pragma once

#include "core/store/CallStore.h"

namespace wheelhouse {

/// Why the call may not run yet, if it would break a rate limit. The count comes from the log,
/// so it holds across sessions and restarts.
std::optional<QString> exceededRateLimit(const Settings &settings, const CallStore &log,
                                         const CallRecord &call);

} // namespace wheelhouse
