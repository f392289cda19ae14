#include "core/api/Methods.h"

namespace wheelhouse {

void addDoctorMethods(MethodTable &, Services &) {}

} // namespace wheelhouse
