#include "core/api/Services.h"
#include "core/api/plugins/PluginCalls.h"
#include "core/base/Json.h"
#include "core/config/ConfigEditor.h"
#include "core/config/ConfigPath.h"
#include "core/config/ConfigView.h"
#include "core/config/LoadedConfig.h"
#include "core/extensions/plugins/SchemaForm.h"

namespace wheelhouse {
namespace {

constexpr qsizetype mostPluginEdits = 256;

QStringList settingsPathOf(const PluginEntry &entry)
{
    return entry.configPath() << u"config"_s;
}

/// Puts `replace(secret)` in the place of each literal secret in a value that stands at `path`.
QJsonValue replaceSecrets(const QJsonValue &value, const QStringList &path, const QStringList &secretKeys,
                          const std::function<QJsonValue(const QString &)> &replace)
{
    if (!value.isObject())
        return secretKeys.contains(path.join(u'.')) && isLiteralSecret(value.toString())
                   ? replace(value.toString())
                   : value;
    QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        *member = replaceSecrets(*member, path + QStringList{member.key()}, secretKeys, replace);
    return members;
}

/// A path within the plugin's settings. It may also be given from the top of the config.
Result<QStringList> pathWithin(const QStringList &base, const QJsonValue &given)
{
    Result<QStringList> path = given.isString() ? parseConfigPath(given.toString()) : toStringList(given);
    if (path && path->mid(0, base.size()) == base)
        return path->sliced(base.size());
    return path;
}

Result<ConfigDraft> draftOfSettings(const Config &config, const PluginEntry &entry, const QJsonArray &given)
{
    if (given.size() > mostPluginEdits)
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("Make at most %1 edits at a time.").arg(mostPluginEdits));
    SecretValues secrets;
    const auto store = [&secrets](const QString &secret) {
        const QString id = newId();
        secrets.insert(id, secret);
        return QJsonObject{{u"source"_s, u"store"_s}, {u"id"_s, id}};
    };
    const QStringList base = settingsPathOf(entry);
    QList<ConfigEdit> edits;
    for (const QJsonValue edit : given) {
        if (!edit["path"_L1].isString() && !edit["path"_L1].isArray())
            return failure(ErrorCode::InvalidRequest, Tr::tr("Give each edit a path."));
        const Result<QStringList> path = pathWithin(base, edit["path"_L1]);
        if (!path)
            return failure(path);
        edits.append({base + *path, replaceSecrets(edit["value"_L1], *path, entry.plugin.secretKeys, store)});
    }
    Result<ConfigDraft> draft = editConfig(config.current().document, edits);
    if (draft)
        draft->secrets.insert(secrets);
    return draft;
}

/// Faults that are there already do not stand in the way, so they can be put right one at a time.
Result<> checkSettings(const PluginEntry &entry, const LoadedConfig &loaded)
{
    if (!loaded.settings)
        return std::unexpected(errorOf(loaded.issuesOf(ConfigIssue::Severity::Error), ErrorCode::Config));
    const JsonSchema schema(entry.plugin.configSchema);
    const QList<SchemaFault> known = schema.faultsOf(entry.choices.config);
    QList<SchemaFault> faults = schema.faultsOf(
        schema.withDefaults(loaded.settings->plugins.entries.value(entry.id.toLower()).config));
    faults.removeIf([&known](const SchemaFault &fault) { return known.contains(fault); });
    if (faults.isEmpty())
        return {};
    QJsonObject fields;
    for (const auto &[path, message] : std::as_const(faults))
        fields.insert(formatConfigPath(path), message);
    return failure(ErrorCode::InvalidRequest, faultsText(faults), {{u"fields"_s, fields}});
}

Task<Reply> configurePlugin(Services *services, PluginEntry entry, MethodCall call)
{
    if (entry.plugin.format == PluginFormat::Mcp) {
        co_return failure(
            ErrorCode::InvalidRequest,
            Tr::tr("An MCP server has no settings of its own. Change mcp.servers.%1 in the config.")
                .arg(entry.plugin.id));
    }
    Config &config = services->config;
    config.refresh();
    const Result<> saved =
        draftOfSettings(config, entry, call["edits"_L1].toArray()).and_then([&](const ConfigDraft &draft) {
            return config.preview(draft)
                .and_then([&](const LoadedConfig &loaded) { return checkSettings(entry, loaded); })
                .and_then([&] { return config.save(draft); });
        });
    co_await services->pluginTools.refresh(entry.folder);
    co_return acknowledge(saved);
}

Task<Reply> addMcpServer(Services *services, MethodCall call)
{
    const QString id = call.text("id"_L1).trimmed();
    co_await services->plugins.refreshAll();
    if (id.isEmpty() || services->plugins.find(id))
        co_return failure(ErrorCode::InvalidRequest, Tr::tr("Give the server an id that no plugin has yet."));
    if (call.text("command"_L1).isEmpty() == call.text("url"_L1).isEmpty())
        co_return failure(ErrorCode::InvalidRequest,
                          Tr::tr("Give the server either a command or an address."));
    QJsonObject server;
    for (const QLatin1StringView key : {"command"_L1, "args"_L1, "cwd"_L1, "env"_L1, "url"_L1, "headers"_L1})
        server.insert(key, call[key]);
    if (const Result<> added = services->config.apply({{{u"mcp"_s, u"servers"_s, id}, server}}); !added)
        co_return failure(added);

    co_await services->plugins.refreshAll();
    const Result<PluginEntry> entry = services->plugins.find(id);
    if (!entry)
        co_return failure(entry);
    const Result<> enabled = co_await enablePlugin(services, *entry, {}, call.stop);
    co_return enabled.transform([&] { return QJsonValue(QJsonObject{{u"id"_s, entry->id}}); });
}

} // namespace

QJsonObject pluginSettingsOf(const Services &services, const PluginEntry &entry)
{
    const QStringList path = settingsPathOf(entry);
    const ConfigNode node = services.config.current().document.root().at(path);
    const QJsonValue values =
        replaceSecrets(node.isSet() ? formValue(node) : QJsonObject(), {}, entry.plugin.secretKeys,
                       [](const QString &) { return QJsonValue(secretMask); });
    return {{u"path"_s, QJsonArray::fromStringList(path)},
            {u"form"_s, formOfSchema(entry.plugin.configSchema, entry.plugin.secretKeys)},
            {u"values"_s, values}};
}

void addPluginSettingsMethods(MethodTable &table, Services &services)
{
    addPluginMethod(
        table, services,
        {u"plugins.configure"_s, Scope::Admin, {{"edits"_L1, QJsonValue::Array, Param::Required}}},
        configurePlugin);
    table.addAsync({u"plugins.addServer"_s,
                    Scope::Admin,
                    {requiredText("id"_L1),
                     optionalText("command"_L1),
                     {"args"_L1, QJsonValue::Array},
                     optionalText("cwd"_L1),
                     {"env"_L1, QJsonValue::Object},
                     optionalText("url"_L1),
                     {"headers"_L1, QJsonValue::Object}}},
                   std::bind_front(addMcpServer, &services));
}

} // namespace wheelhouse
