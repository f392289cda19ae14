#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/api/plugins/PluginCalls.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/extensions/plugins/PluginStage.h"
#include "core/policy/Disk.h"

namespace wheelhouse {
namespace {

/// The project folder that the call names, itself or by a session. It may be empty.
QString projectFolderOf(const Services &services, const MethodCall &call)
{
    QString folder = call.text("folder"_L1);
    if (const QString key = call.text("sessionKey"_L1); !key.isEmpty())
        folder = services.sessions.find(key).value_or(Session()).folder;
    return folder.startsWith(u'/') ? followPath(folder) : QString();
}

Task<Reply> listPlugins(Services *services, MethodCall call)
{
    const QString folder = projectFolderOf(*services, call);
    co_await services->plugins.refreshAll(folder);
    co_await services->pluginTools.refresh(folder);
    QJsonArray rows;
    for (const PluginEntry &entry : services->plugins.entries())
        rows.append(pluginRow(*services, entry));
    co_return QJsonObject{{u"plugins"_s, rows}};
}

Task<Reply> withNamedPlugin(Services *services, PluginHandler handler, MethodCall call)
{
    co_await services->plugins.refreshAll(projectFolderOf(*services, call));
    const Result<PluginEntry> entry = services->plugins.find(call.text("id"_L1));
    if (!entry)
        co_return failure(entry);
    co_return co_await handler(services, *entry, call);
}

Task<Reply> getPlugin(Services *services, PluginEntry entry, MethodCall /*call*/)
{
    co_return co_await pluginDetail(services, entry);
}

/// Keeps the config from saying the opposite of what a person has just chosen.
Result<> alignConfig(Config &config, const PluginEntry &entry, bool enabled)
{
    if (entry.choices.enabled.value_or(enabled) == enabled)
        return {};
    return config.apply({{entry.configPath() << u"enabled"_s, enabled}});
}

Task<Reply> enableNamedPlugin(Services *services, PluginEntry entry, MethodCall call)
{
    co_return acknowledge(co_await enablePlugin(services, entry, call.text("fingerprint"_L1), call.stop));
}

Task<Reply> disablePlugin(Services *services, PluginEntry entry, MethodCall /*call*/)
{
    const Result<> disabled = services->plugins.setEnabled(entry, std::nullopt).and_then([&] {
        return alignConfig(services->config, entry, false);
    });
    co_await services->plugins.refresh(entry.folder);
    co_return acknowledge(disabled);
}

Task<Reply> restartPlugin(Services *services, PluginEntry entry, MethodCall call)
{
    services->plugins.supervisor().stop(entry.key());
    co_return acknowledge(co_await services->pluginTools.relist(entry.id, call.stop));
}

Task<Reply> removePlugin(Services *services, PluginEntry entry, MethodCall /*call*/)
{
    const bool isServer = entry.plugin.format == PluginFormat::Mcp;
    const QString path = entry.plugin.path;
    if (!isServer && parentOf(path) != followPath(installedPluginsDir(services->config.locations()))) {
        co_return failure(
            ErrorCode::InvalidRequest,
            Tr::tr("Wheelhouse did not install %1, so it leaves its files alone. Disable it, or delete %2.")
                .arg(entry.id, displayPath(path)));
    }
    // Its settings go too, so that no later plugin with this id comes by its secrets.
    if (const Result<> unset = services->config.apply({{entry.configPath(), QJsonValue::Undefined}}); !unset)
        co_return failure(unset);
    services->plugins.forget(entry);
    const bool isGone = isServer || co_await removeTree(path);
    co_await removeTree(services->plugins.supervisor().cacheDirOf(entry.key()));
    co_await services->plugins.refresh({});
    if (!isGone)
        co_return failure(ErrorCode::Storage,
                          Tr::tr("Cannot delete %1. Check its permissions.").arg(displayPath(path)));
    co_return acknowledge({});
}

void publishPluginEvents(Services &services)
{
    EventBus *events = &services.events;
    PluginRegistry *plugins = &services.plugins;
    QObject::connect(plugins, &PluginRegistry::changed, events,
                     [events] { events->publish(u"plugins.changed"_s); });
    QObject::connect(&plugins->supervisor(), &PluginSupervisor::logged, events,
                     [events](const QString &id, const PluginLogLine &line) {
                         events->publish(u"plugin.log"_s, merged(toJson(line), {{u"id"_s, id}}));
                     });
}

} // namespace

Task<Result<>> enablePlugin(Services *services, PluginEntry entry, QString fingerprint, std::stop_token stop)
{
    if (!entry.plugin.problem.isEmpty())
        co_return failure(ErrorCode::InvalidRequest, entry.plugin.problem);
    const Result<PluginSeal> seal = co_await inPool([entry] { return sealOf(entry); });
    if (!seal)
        co_return failure(seal);
    if (!fingerprint.isEmpty() && fingerprint != seal->fingerprint) {
        co_return failure(
            ErrorCode::InvalidRequest,
            Tr::tr("The files of %1 have changed since you looked. Look at it again.").arg(entry.id),
            {{u"stale"_s, true}});
    }
    const Result<> enabled = alignConfig(services->config, entry, true).and_then([&] {
        return services->plugins.setEnabled(entry, *seal);
    });
    if (!enabled)
        co_return enabled;
    co_await services->plugins.refresh(entry.folder);
    if (const Result<PluginEntry> now = services->plugins.find(entry.id);
        now && !now->enabled && !now->problem.isEmpty())
        co_return failure(ErrorCode::Config, now->problem);

    // One that cannot tell its tools is enabled all the same, and shows why as its problem.
    const bool wasRunning = services->plugins.supervisor().isRunning(entry.key());
    if (co_await services->pluginTools.relist(entry.id, stop) && !wasRunning)
        services->plugins.supervisor().stop(entry.key());
    co_return {};
}

void addPluginMethod(MethodTable &table, Services &services, Method method, PluginHandler handler)
{
    method.params << requiredText("id"_L1) << optionalText("folder"_L1);
    table.addAsync(std::move(method), std::bind_front(withNamedPlugin, &services, handler));
}

void addPluginMethods(MethodTable &table, Services &services)
{
    table.addAsync(
        {u"plugins.list"_s, Scope::Read, {optionalText("sessionKey"_L1), optionalText("folder"_L1)}},
        std::bind_front(listPlugins, &services));
    addPluginMethod(table, services, {u"plugins.get"_s, Scope::Read, {}}, getPlugin);
    addPluginMethod(table, services, {u"plugins.enable"_s, Scope::Admin, {optionalText("fingerprint"_L1)}},
                    enableNamedPlugin);
    addPluginMethod(table, services, {u"plugins.disable"_s, Scope::Admin, {}}, disablePlugin);
    addPluginMethod(table, services, {u"plugins.restart"_s, Scope::Admin, {}}, restartPlugin);
    addPluginMethod(table, services, {u"plugins.remove"_s, Scope::Admin, {}}, removePlugin);
    addPluginSettingsMethods(table, services);
    addPluginInstallMethods(table, services);
    publishPluginEvents(services);
}

} // namespace wheelhouse
