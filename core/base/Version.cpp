#include "core/base/Version.h"

namespace wheelhouse {

QString version()
{
    return QStringLiteral(WHEELHOUSE_VERSION);
}

} // namespace wheelhouse
