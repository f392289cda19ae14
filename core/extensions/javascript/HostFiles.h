#pragma once

#include "core/base/Strings.h"

namespace wheelhouse {

/// A script of resources/plugin-host. The build folder has the same layout as an installation.
inline QString hostScript(QLatin1StringView name)
{
    return QCoreApplication::applicationDirPath() + "/../share/wheelhouse/plugin-host/"_L1 + name;
}

} // namespace wheelhouse
