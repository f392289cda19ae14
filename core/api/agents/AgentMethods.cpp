#include "core/api/Methods.h"

namespace wheelhouse {

void addAgentMethods(MethodTable &, Services &) {}

} // namespace wheelhouse
