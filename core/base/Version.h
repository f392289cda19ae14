#pragma once

#include <QString>

namespace wheelhouse {

QString version();

} // namespace wheelhouse
