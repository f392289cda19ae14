#pragma once

#include "core/base/Locations.h"
#include "core/base/Result.h"

namespace wheelhouse {

// The gateway's token for a config that names none, kept in the state folder.

/// Empty if none has been made.
QString storedToken(const Locations &locations);
Result<QString> storedOrNewToken(const Locations &locations);

} // namespace wheelhouse
