#include "core/api/Methods.h"

namespace wheelhouse {

void addPermissionMethods(MethodTable &, Services &) {}

} // namespace wheelhouse
