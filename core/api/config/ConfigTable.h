#pragma once

#include "core/api/MethodTable.h"
#include "core/config/Config.h"
#include "core/config/ConfigEditor.h"

namespace wheelhouse {

/// Registers the methods that work on the config.
class ConfigTable
{
public:
    using Handler = Reply (*)(Config &, const MethodCall &);

    ConfigTable(MethodTable &table, Config &config)
        : m_table(table)
        , m_config(config)
    {}

    void add(const Method &method, Handler handler);
    /// The method also takes `baseHash` and `dryRun`, and refuses to work on a stale hash.
    void addChange(const QString &name, QList<Param> params, Param::Need needsHash, Handler handler);

private:
    MethodTable &m_table;
    Config &m_config;
};

void addRawConfigMethods(ConfigTable &table);
void addConfigHistoryMethods(ConfigTable &table);

/// The `Report` of docs/configuration.md.
QJsonObject configReport(const LoadedConfig &loaded);
/// The same for the config as it is saved, with its hash.
QJsonObject savedConfigReport(const Config &config);
/// Under `dryRun`, only checks the draft.
Reply saveConfigDraft(Config &config, const Result<ConfigDraft> &draft, const MethodCall &call);

} // namespace wheelhouse
