#pragma once

#include "core/extensions/plugins/JsonSchema.h"
#include "core/extensions/plugins/PluginScan.h"
#include "core/extensions/plugins/PluginSeal.h"
#include "core/store/PluginStore.h"

namespace wheelhouse {

struct NamedTool
{
    QString name; ///< As the model and the gate know it.
    PluginTool own;
};

/// A plugin, with all that follows from the config and from what people have enabled.
struct PluginEntry : FoundPlugin
{
    QString id; ///< The plugin's own, unless another had it first.
    std::optional<PluginRecord> record;
    PluginChoices choices; ///< With the defaults of its settings put in.
    QString node;
    QString basis; ///< A hash of its code and of all that it runs with.
    bool enabled = false;
    bool changed = false;
    QString problem;
    QList<NamedTool> tools;

    bool isUsable() const { return enabled && problem.isEmpty(); }
    /// The same, with the cause and the remedy.
    Result<> usable() const;
    /// Whether it has to run to tell its tools, and has not as it is now.
    bool needsListing() const { return !plugin.tools && (!record || record->toolsBasis != basis); }
    /// Where the config holds its choices.
    QStringList configPath() const;
    /// `plugin.<id>.<name>`, which names a tool whatever its format.
    QString longNameOf(const NamedTool &tool) const;
    QStringList secrets() const;
};

using PluginRecords = QHash<QString, PluginRecord>;
using PluginSeals = QHash<QString, Result<PluginSeal>>;

/// Whether the config's word is enough to enable the plugin as it is now.
bool isVouchedFor(const FoundPlugin &found, bool hasRecord, const Settings &settings,
                  const QStringList &workspaces);

/// `records` and `seals` are by key. Only a plugin with both can be enabled.
QList<PluginEntry> pluginEntries(const QList<FoundPlugin> &found, const PluginRecords &records,
                                 const PluginSeals &seals, const PluginSettings &settings);

QJsonObject toJson(const PluginTool &tool);

} // namespace wheelhouse
