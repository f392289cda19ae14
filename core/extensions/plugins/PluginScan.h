#pragma once

#include "core/base/Locations.h"
#include "core/config/Settings.h"
#include "core/extensions/plugins/Plugin.h"
#include "core/extensions/skills/ChangeWatch.h"

namespace wheelhouse {

enum class PluginOrigin { Installed, User, Workspace, Config };

constexpr auto enumNames(PluginOrigin /*tag*/)
{
    return std::array{"installed"_L1, "user"_L1, "workspace"_L1, "config"_L1};
}

/// A plugin, or a folder that holds some.
struct PluginRoot
{
    QString path;
    PluginOrigin origin = PluginOrigin::User;
    quint64 inode = 0; ///< No watch fires when a folder above it is replaced.

    bool operator==(const PluginRoot &) const = default;
};

struct FoundPlugin
{
    Plugin plugin;
    PluginOrigin origin = PluginOrigin::User;
    QString folder;        ///< The workspace whose sessions alone it serves. Empty if it serves all.
    QStringList code;      ///< The files and folders that its fingerprint covers.
    QByteArray definition; ///< What else the fingerprint covers.

    /// Tells it from every other, whatever it calls itself.
    QString key() const;
    bool serves(const QString &sessionFolder) const { return folder.isEmpty() || folder == sessionFolder; }
};

QString installedPluginsDir(const Locations &locations);

/// The roots that exist in a workspace or, with no `folder`, outside all. Strongest first.
QList<PluginRoot> pluginRoots(const QString &folder, const PluginSettings &settings,
                              const Locations &locations);

/// The plugin of any format at that path. Blocks.
std::optional<FoundPlugin> readPluginAt(const QString &path);

/// Its code is those scripts on its command line that lie in one of the `workspaces`.
FoundPlugin pluginOfServer(const McpServerSettings &server, const QStringList &workspaces);

/// The plugins in some roots, as they were at one moment.
class PluginScan
{
public:
    /// Blocks.
    PluginScan(QList<PluginRoot> roots, const QString &folder);

    const QList<FoundPlugin> &plugins() const { return m_plugins; }
    /// Takes the same short time however many plugins there are.
    bool isCurrent(const QList<PluginRoot> &roots) const;

private:
    bool take(const QString &path, PluginOrigin origin, const QString &folder);

    QList<PluginRoot> m_roots;
    std::optional<ChangeWatch> m_watch;
    QList<FoundPlugin> m_plugins;
};

} // namespace wheelhouse
