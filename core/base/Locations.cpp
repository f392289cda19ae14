#include "core/base/Locations.h"

#include "core/base/Files.h"

#include <QDir>
#include <QStandardPaths>

namespace wheelhouse {
namespace {

QString locate(const char *variable, QStandardPaths::StandardLocation folder, QLatin1StringView name)
{
    const QString chosen = qEnvironmentVariable(variable);
    if (chosen.isEmpty())
        return QStandardPaths::writableLocation(folder) + u'/' + name;
    return QDir::cleanPath(absolutePath(chosen, QDir::currentPath()));
}

} // namespace

Locations Locations::fromEnvironment()
{
    return {
        .configFile = locate("WHEELHOUSE_CONFIG_PATH", QStandardPaths::GenericConfigLocation,
                             "wheelhouse/wheelhouse.json"_L1),
        .stateDir = locate("WHEELHOUSE_STATE_DIR", QStandardPaths::GenericDataLocation, "wheelhouse"_L1),
    };
}

} // namespace wheelhouse
