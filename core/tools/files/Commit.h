#pragma once

#include "core/tools/files/FileChange.h"

namespace wheelhouse {

/// Makes all of the changes or none. Each file is replaced atomically, and only once every new
/// file is safely on disk. Blocks.
Result<> commitChanges(const ChangeSet &changes);

} // namespace wheelhouse
