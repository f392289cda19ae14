#include "core/api/Methods.h"

namespace wheelhouse {

void addAuthoringMethods(MethodTable &, Services &) {}

} // namespace wheelhouse
