#pragma once

#include "core/extensions/plugins/Npm.h"
#include "core/extensions/plugins/PluginEntry.h"

namespace wheelhouse {

/// A plugin that is unpacked in a folder of ours, for a person to look at. None of it has run.
struct StagedPlugin
{
    FoundPlugin found;
    PluginSeal seal;
    QString room; ///< Holds it, and is to be removed afterwards.
};

using StageProgress = std::function<void(int done, int total, const QString &text)>;

/// `source` is an absolute path to a folder, a script or an archive, or else an npm package. Works in
/// `npm.folder`, which it creates.
Task<Result<StagedPlugin>> stagePlugin(QString source, Npm npm, StageProgress onProgress);

/// Where the plugin goes when it is installed.
QString installedPathOf(const Plugin &staged, const Locations &locations);

/// Moves it there. What was there is moved into its room.
Result<> moveIntoPlace(const StagedPlugin &staged, const Locations &locations);

/// Removes a file or a folder, on the pool. It follows no link.
Task<bool> removeTree(QString path);

/// The plugin at a path, or why there is none. Blocks.
Result<FoundPlugin> requirePluginAt(const QString &path, const QString &source);

} // namespace wheelhouse
