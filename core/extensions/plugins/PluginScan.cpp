#include "core/extensions/plugins/PluginScan.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/extensions/plugins/Formats.h"
#include "core/policy/Disk.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

#include <sys/stat.h>

namespace wheelhouse {
namespace {

constexpr qsizetype mostEntriesInRoot = 1'000;
constexpr int mostGlobbedEntries = 5'000;

QStringList scriptsOfServer(const QJsonObject &connection, const QStringList &workspaces)
{
    static const QStringList scriptEndings = u"js mjs cjs ts mts py rb sh pl php jar"_s.split(u' ');
    const QString command = connection["command"_L1].toString();
    QStringList scripts;
    for (const QString &word : QStringList(command) + toStringList(connection["args"_L1])) {
        const QFileInfo file(absolutePath(word, connection["cwd"_L1].toString(QDir::homePath())));
        const bool isScript = word == command ? word.contains(u'/') : scriptEndings.contains(file.suffix());
        // One that is missing counts, and so does a link: an agent could put its own code in their place.
        const QString path = followPath(file.path()) + u'/' + file.fileName();
        const auto holdsIt = [&](const QString &folder) {
            return isWithin(path, folder) || isWithin(followPath(path), folder);
        };
        if (isScript && !file.isDir() && std::ranges::any_of(workspaces, holdsIt))
            scripts += path;
    }
    return scripts;
}

} // namespace

QString FoundPlugin::key() const
{
    return plugin.format == PluginFormat::Mcp ? "mcp:"_L1 + plugin.id : folder + u'\n' + plugin.path;
}

QString installedPluginsDir(const Locations &locations)
{
    return locations.inState(u"plugins"_s);
}

QList<PluginRoot> pluginRoots(const QString &folder, const PluginSettings &settings,
                              const Locations &locations)
{
    QList<PluginRoot> roots;
    const auto add = [&roots](const QString &path, PluginOrigin origin) {
        struct stat status{};
        if (::stat(QFile::encodeName(path).constData(), &status) == 0)
            roots.append({path, origin, status.st_ino});
    };
    if (folder.isEmpty()) {
        const QString home = QDir::homePath();
        const QString configs = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
        add(installedPluginsDir(locations), PluginOrigin::Installed);
        for (const QString &path : settings.paths)
            add(path, PluginOrigin::Config);
        add(home + "/.workova/plugins"_L1, PluginOrigin::User);
        add(home + "/.openclaw/extensions"_L1, PluginOrigin::User);
        add(configs + "/opencode/tools"_L1, PluginOrigin::User);
        add(configs + "/opencode/tool"_L1, PluginOrigin::User);
    } else {
        for (const QLatin1StringView below :
             {"/.agents/plugins"_L1, "/.openclaw/extensions"_L1, "/.opencode/tools"_L1, "/.opencode/tool"_L1})
            add(folder + below, PluginOrigin::Workspace);
    }
    for (const QString &glob : settings.customPaths) {
        const bool holdsEverywhere = glob.startsWith(u'/') || glob.startsWith(u'~');
        if (holdsEverywhere != folder.isEmpty())
            continue;
        int budget = mostGlobbedEntries;
        for (const QString &path :
             expandGlob(holdsEverywhere ? absolutePath(glob, {}) : glob, folder, budget))
            add(absolutePath(path, folder), holdsEverywhere ? PluginOrigin::Config : PluginOrigin::Workspace);
    }
    return roots;
}

std::optional<FoundPlugin> readPluginAt(const QString &path)
{
    const QFileInfo info(path);
    const QString real = info.canonicalFilePath();
    std::optional<Plugin> plugin;
    if (info.isFile())
        plugin = readOpenCodeTool(real);
    else if (info.isDir())
        plugin = readWorkovaPlugin(real);
    if (!plugin && info.isDir())
        plugin = readOpenClawPlugin(real);
    if (!plugin)
        return std::nullopt;
    if (plugin->id.isEmpty())
        plugin->id = info.fileName();
    plugin->path = real;
    return FoundPlugin{.plugin = *plugin, .code = {real}};
}

FoundPlugin pluginOfServer(const McpServerSettings &server, const QStringList &workspaces)
{
    const QJsonObject &connection = server.connection;
    const QString command = connection["command"_L1].toString();
    const QUrl url(connection["url"_L1].toString());
    Plugin plugin{.id = server.id, .name = server.id, .format = PluginFormat::Mcp, .own = connection};
    if (command.isEmpty() == url.isEmpty())
        plugin.problem = Tr::tr("Give mcp.servers.%1 either a command or a url.").arg(server.id);
    else if (command.isEmpty())
        plugin.runs += Tr::tr("calls to %1").arg(url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery));
    else
        plugin.runs += (QStringList(command) + toStringList(connection["args"_L1])).join(u' ');

    QJsonObject definition = connection;
    definition.remove("headers"_L1);
    return {
        plugin, PluginOrigin::Config, {}, scriptsOfServer(connection, workspaces), toJsonText(definition)};
}

PluginScan::PluginScan(QList<PluginRoot> roots, const QString &folder)
    : m_roots(std::move(roots))
{
    if (!m_roots.isEmpty())
        m_watch.emplace();
    for (const PluginRoot &root : std::as_const(m_roots)) {
        if (take(root.path, root.origin, folder))
            continue;
        const QStringList names =
            QDir(root.path).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
        for (const QString &name : names.mid(0, mostEntriesInRoot)) {
            if (name != "node_modules"_L1)
                take(root.path + u'/' + name, root.origin, folder);
        }
    }
}

bool PluginScan::isCurrent(const QList<PluginRoot> &roots) const
{
    return roots == m_roots && !(m_watch && m_watch->sawChange());
}

bool PluginScan::take(const QString &path, PluginOrigin origin, const QString &folder)
{
    if (m_watch)
        m_watch->add(path);
    std::optional<FoundPlugin> found = readPluginAt(path);
    if (found) {
        found->origin = origin;
        found->folder = folder;
        m_plugins += *found;
    }
    return found.has_value();
}

} // namespace wheelhouse
