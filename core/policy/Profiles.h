#pragma once

#include "core/policy/Verdict.h"

namespace wheelhouse {

struct ToolProfile
{
    QString name;
    QStringList entries; ///< Tool names, groups and globs, as a user's own profile would list them.
};

/// A user's profile of the same name takes the place of one of these.
QList<ToolProfile> builtInProfiles();

/// The decision on a tool for an agent that has this profile and no other setting. `own` are the user's
/// profiles.
VerdictPart judgeToolInProfile(const QString &tool, const QString &profile,
                               const QMap<QString, QStringList> &own, const PluginToolNames &plugins = {});

} // namespace wheelhouse
