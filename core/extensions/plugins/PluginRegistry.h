#pragma once

#include "core/extensions/plugins/PluginSupervisor.h"

namespace wheelhouse {

class Config;
struct Store;

/// Which plugins there are, and which of them may run. It looks when it is first asked, on the pool, and
/// again only after a change.
class PluginRegistry : public QObject
{
    Q_OBJECT

public:
    PluginRegistry(const Config &config, Store &store, RedactorSource redactor);

    /// Brings up to date what a session in that folder can use. Ends at once if nothing has changed.
    Task<> refresh(QString folder);
    /// Looks at every known folder and at `folder`, and checks the fingerprint of all that is enabled.
    Task<> refreshAll(QString folder = {});

    /// As of the last refresh. Copy an entry before awaiting anything.
    const QList<PluginEntry> &entries() const { return m_entries; }
    Result<PluginEntry> find(const QString &id) const;
    const PluginToolNames &toolNames() const { return m_toolNames; }
    PluginSupervisor &supervisor() { return m_supervisor; }

    /// Those of the plugins that serve a session in that folder.
    Task<QStringList> skillFolders(QString folder);

    /// The plugin, if it may run now. Checks its files unless its process is already up.
    Task<Result<PluginEntry>> clear(QString id);
    /// Records a person's word on the plugin with those files.
    Result<> setEnabled(const PluginEntry &entry, const std::optional<PluginSeal> &seal);
    void forget(const PluginEntry &entry);
    void keepTools(const PluginEntry &entry, const QList<PluginTool> &tools);

signals:
    void changed();
    void secretFound(const QString &secret);

private:
    bool isCurrent(const QString &folder) const;
    /// Where agents work, or have worked.
    QStringList workingFolders(const Settings &settings) const;
    Task<> scan(QStringList folders, std::shared_ptr<const Settings> settings);
    QList<FoundPlugin> allFound(const QStringList &folders, const Settings &settings) const;
    Task<PluginSeals> seal(QList<FoundPlugin> plugins);
    Result<> save(const PluginRecord &record);
    void rebuild();

    const Config &m_config;
    Store &m_store;
    PluginSupervisor m_supervisor;
    std::shared_ptr<const Settings> m_settings;                ///< Null until the first look.
    QHash<QString, std::shared_ptr<const PluginScan>> m_scans; ///< By folder, which is empty for all others.
    QStringList m_askedFolders;
    QList<FoundPlugin> m_found;
    PluginRecords m_records;
    PluginSeals m_seals;
    QList<PluginEntry> m_entries;
    PluginToolNames m_toolNames;
    QJsonArray m_announced;
    bool m_isLooking = false;
    Condition m_lookEnded;
};

} // namespace wheelhouse
