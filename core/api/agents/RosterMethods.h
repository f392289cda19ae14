#pragma once

#include "core/api/MethodTable.h"

namespace wheelhouse {

struct Services;

/// The methods that add and remove agents. docs/agents.md describes them.
void addRosterMethods(MethodTable &table, Services &services);

} // namespace wheelhouse
