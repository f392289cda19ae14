#pragma once

#include <QString>

namespace wheelhouse {

/// Where one runtime keeps its files. Both paths are absolute.
struct Locations
{
    QString configFile;
    QString stateDir;

    /// The XDG folders, unless WHEELHOUSE_CONFIG_PATH or WHEELHOUSE_STATE_DIR says otherwise.
    static Locations fromEnvironment();

    QString inState(const QString &name) const { return stateDir + u'/' + name; }
    /// Holds a folder for each agent, with the whole output of its long commands.
    QString outputDir() const { return stateDir + QStringLiteral("/output"); }
};

} // namespace wheelhouse
