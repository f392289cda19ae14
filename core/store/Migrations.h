#pragma once

#include "core/store/Sqlite.h"

namespace wheelhouse {

/// Brings the database to the newest format, one whole step at a time. Refuses a newer one.
Result<> migrate(Sqlite &connection);

} // namespace wheelhouse
