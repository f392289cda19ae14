#include "core/api/Methods.h"

namespace wheelhouse {

void addHubMethods(MethodTable &, Services &) {}

} // namespace wheelhouse
