#pragma once

#include "core/extensions/plugins/PluginRunner.h"

#include <memory>

namespace wheelhouse {

// Each format's face. A `read` function blocks, runs no plugin code, and is safe on the pool. It gives
// nothing for a path that is not of its format, and a plugin with a `problem` for a broken one.

std::optional<Plugin> readWorkovaPlugin(const QString &folder);
std::unique_ptr<PluginRunner> openWorkovaPlugin(const Plugin &plugin, const PluginSetup &setup);

std::optional<Plugin> readOpenClawPlugin(const QString &folder);
std::optional<Plugin> readOpenCodeTool(const QString &file);
std::unique_ptr<PluginRunner> openJavaScriptPlugin(const Plugin &plugin, const PluginSetup &setup);

/// `plugin.own` is the server's entry in the config: `{command, args, cwd}` or `{url, headers}`.
std::unique_ptr<PluginRunner> openMcpServer(const Plugin &plugin, const PluginSetup &setup);

} // namespace wheelhouse
