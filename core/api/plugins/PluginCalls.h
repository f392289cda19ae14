#pragma once

#include "core/api/MethodTable.h"
#include "core/extensions/plugins/PluginEntry.h"

namespace wheelhouse {

struct Services;

/// A method about the plugin that the call's `id` names.
using PluginHandler = Task<Reply> (*)(Services *, PluginEntry, MethodCall);

/// Adds `id` and `folder` to the method's params.
void addPluginMethod(MethodTable &table, Services &services, Method method, PluginHandler handler);

void addPluginSettingsMethods(MethodTable &table, Services &services);
void addPluginInstallMethods(MethodTable &table, Services &services);

/// Lets it run with the files that it has now, which must have `fingerprint` if that is given.
Task<Result<>> enablePlugin(Services *services, PluginEntry entry, QString fingerprint, std::stop_token stop);

/// `{path, form, values}` of docs/plugins.md.
QJsonObject pluginSettingsOf(const Services &services, const PluginEntry &entry);

/// `Plugin` of docs/plugins.md.
QJsonObject pluginRow(Services &services, const PluginEntry &entry);
/// The same with all that `plugins.get` adds.
Task<QJsonObject> pluginDetail(Services *services, PluginEntry entry);
/// The entry that a plugin would have, were it the only one.
PluginEntry previewEntry(const FoundPlugin &found, const PluginSettings &settings);
/// `{text}` of one of the files that its fingerprint covers.
Task<Reply> pluginSource(Services *services, FoundPlugin found, QString file);

} // namespace wheelhouse
