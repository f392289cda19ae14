#include "core/api/Methods.h"

namespace wheelhouse {

void addPluginMethods(MethodTable &, Services &) {}

} // namespace wheelhouse
