#include "core/extensions/plugins/PluginRegistry.h"

#include "core/base/Ids.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/config/Config.h"
#include "core/extensions/plugins/PluginNames.h"
#include "core/policy/Disk.h"
#include "core/store/Store.h"

namespace wheelhouse {
namespace {

QStringList workspacesOf(const Settings &settings)
{
    QStringList folders;
    for (const AgentSettings &agent : settings.agents)
        folders += followPath(agent.workspace);
    return folders;
}

PluginRecord enabledRecord(const FoundPlugin &found, PluginRecord record, const PluginSeal &seal)
{
    if (record.key.isEmpty())
        record = {.key = found.key(), .folder = found.folder, .firstEnabledAtMs = nowMs()};
    record.enabled = true;
    record.fingerprint = seal.fingerprint;
    record.stamp = seal.stamp;
    return record;
}

/// A Workova call may start one more process, and agents can write where a project's plugin loads from.
bool isCheckedAtEachCall(const PluginEntry &entry)
{
    return entry.plugin.format == PluginFormat::Workova || entry.origin == PluginOrigin::Workspace;
}

Result<PluginEntry> ifUsable(const PluginEntry &entry)
{
    return entry.usable().transform([&] { return entry; });
}

} // namespace

PluginRegistry::PluginRegistry(const Config &config, Store &store, RedactorSource redactor)
    : m_config(config)
    , m_store(store)
    , m_supervisor(config.locations(), std::move(redactor))
{
    connect(&m_supervisor, &PluginSupervisor::healthChanged, this, &PluginRegistry::changed);
}

Task<> PluginRegistry::refresh(QString folder)
{
    if (m_isLooking)
        co_await m_lookEnded.until([this] { return !m_isLooking; });
    if (m_settings != m_config.settings() || !isCurrent({}) || !isCurrent(folder))
        co_await refreshAll(folder);
}

Task<> PluginRegistry::refreshAll(QString folder)
{
    co_await m_lookEnded.until([this] { return !m_isLooking; });
    m_isLooking = true;
    if (!m_settings) {
        for (const PluginRecord &record : m_store.plugins.all())
            m_records.insert(record.key, record);
    }
    if (!m_askedFolders.contains(folder))
        m_askedFolders += folder;
    const std::shared_ptr<const Settings> settings = m_config.settings();
    const QStringList workspaces = workingFolders(*settings);
    QStringList folders = QStringList{QString()} + workspaces + m_askedFolders;
    folders.removeDuplicates();
    co_await scan(folders, settings);

    const QList<FoundPlugin> found = allFound(folders, *settings);
    const auto isVouched = [&](const FoundPlugin &plugin) {
        return isVouchedFor(plugin, m_records.contains(plugin.key()), *settings, workspaces);
    };
    QList<FoundPlugin> trusted = found;
    trusted.removeIf([&](const FoundPlugin &plugin) {
        return !m_records.value(plugin.key()).enabled && !isVouched(plugin);
    });
    m_seals.insert(co_await seal(trusted));
    for (const FoundPlugin &plugin : std::as_const(trusted)) {
        const Result<PluginSeal> sealed = m_seals.value(plugin.key());
        const PluginRecord record = m_records.value(plugin.key());
        const bool isSame = sealed && record.enabled && record.fingerprint == sealed->fingerprint;
        if (sealed && (isSame ? record.stamp != sealed->stamp : isVouched(plugin)))
            std::ignore = save(enabledRecord(plugin, record, *sealed)); // The next look tries again.
    }
    m_settings = settings;
    m_found = found;
    m_isLooking = false;
    m_lookEnded.notify();
    rebuild();
}

Result<PluginEntry> PluginRegistry::find(const QString &id) const
{
    const auto entry = std::ranges::find_if(m_entries, [&](const PluginEntry &candidate) {
        return candidate.id.compare(id, Qt::CaseInsensitive) == 0;
    });
    if (entry != m_entries.end())
        return *entry;
    return failure(ErrorCode::NotFound,
                   Tr::tr("There is no plugin \"%1\". To see which there are, run: wheelhouse plugins list")
                       .arg(oneLine(id, 80)));
}

Task<QStringList> PluginRegistry::skillFolders(QString folder)
{
    folder = followPath(folder);
    co_await refresh(folder);
    QStringList folders;
    for (const PluginEntry &entry : std::as_const(m_entries)) {
        if (entry.isUsable() && entry.serves(folder))
            folders += entry.plugin.skillFolders;
    }
    co_return folders;
}

Task<Result<PluginEntry>> PluginRegistry::clear(QString id)
{
    const Result<PluginEntry> entry = find(id).and_then(ifUsable);
    if (!entry || (m_supervisor.isRunning(entry->key()) && !isCheckedAtEachCall(*entry)))
        co_return entry;
    const Result<PluginSeal> before = m_seals.value(entry->key());
    const PluginSeals now = co_await seal({*entry});
    m_seals.insert(now);
    if (const Result<PluginSeal> after = now.value(entry->key());
        !before || !after || before->fingerprint != after->fingerprint)
        rebuild();
    const Result<PluginEntry> cleared = find(id).and_then(ifUsable);
    if (cleared && cleared->basis != entry->basis)
        co_return failure(ErrorCode::Unavailable,
                          Tr::tr("The plugin %1 has just changed. Try again.").arg(id));
    co_return cleared;
}

Result<> PluginRegistry::setEnabled(const PluginEntry &entry, const std::optional<PluginSeal> &seal)
{
    if (!seal && !m_records.contains(entry.key()))
        return {};
    PluginRecord record = m_records.value(entry.key());
    if (seal) {
        record = enabledRecord(entry, record, *seal);
        m_seals.insert(entry.key(), *seal);
    }
    record.id = entry.id;
    record.enabled = seal.has_value();
    return save(record).transform([this] { rebuild(); });
}

void PluginRegistry::forget(const PluginEntry &entry)
{
    m_store.plugins.remove(entry.key());
    m_records.remove(entry.key());
    rebuild();
}

void PluginRegistry::keepTools(const PluginEntry &entry, const QList<PluginTool> &tools)
{
    PluginRecord record = m_records.value(entry.key());
    const QJsonArray listed = toJsonArray(tools);
    if (!record.enabled || (record.tools == listed && record.toolsBasis == entry.basis))
        return;
    record.tools = listed;
    record.toolsBasis = entry.basis;
    if (!save(record))
        m_records.insert(record.key, record); // Good for as long as this process runs.
    rebuild();
}

bool PluginRegistry::isCurrent(const QString &folder) const
{
    const std::shared_ptr<const PluginScan> scan = m_scans.value(folder);
    return scan && scan->isCurrent(pluginRoots(folder, m_config.settings()->plugins, m_config.locations()));
}

QStringList PluginRegistry::workingFolders(const Settings &settings) const
{
    QStringList folders = workspacesOf(settings);
    for (const QString &folder : m_store.sessions.recentFolders())
        folders += followPath(folder);
    for (const PluginRecord &record : m_records)
        folders += record.folder;
    folders.removeAll(QString());
    return folders;
}

Task<> PluginRegistry::scan(QStringList folders, std::shared_ptr<const Settings> settings)
{
    folders.removeIf([this](const QString &folder) { return isCurrent(folder); });
    if (folders.isEmpty())
        co_return;
    const auto scans = co_await inPool([folders, settings, locations = m_config.locations()] {
        QHash<QString, std::shared_ptr<const PluginScan>> made;
        for (const QString &folder : folders)
            made.insert(folder, std::make_shared<PluginScan>(
                                    pluginRoots(folder, settings->plugins, locations), folder));
        return made;
    });
    auto before = m_scans;
    m_scans.insert(scans);
    // Closing a watch takes the kernel several milliseconds.
    QThreadPool::globalInstance()->start([dropped = std::move(before)] {});
}

QList<FoundPlugin> PluginRegistry::allFound(const QStringList &folders, const Settings &settings) const
{
    QList<FoundPlugin> found;
    for (const McpServerSettings &server : settings.plugins.servers)
        found += pluginOfServer(server, workspacesOf(settings));
    QSet<std::pair<QString, QString>> seen;
    for (const QString &folder : folders) {
        for (const FoundPlugin &plugin : m_scans[folder]->plugins()) {
            if (seen.contains({{}, plugin.plugin.path}) || seen.contains({folder, plugin.plugin.path}))
                continue;
            seen.insert({folder, plugin.plugin.path});
            found += plugin;
        }
    }
    return found;
}

Task<PluginSeals> PluginRegistry::seal(QList<FoundPlugin> plugins)
{
    if (plugins.isEmpty())
        co_return {};
    QList<PluginSeal> known;
    for (const FoundPlugin &plugin : std::as_const(plugins)) {
        const PluginRecord record = m_records.value(plugin.key());
        const PluginSeal latest = m_seals.value(plugin.key()).value_or(PluginSeal());
        known += latest.stamp.isEmpty() ? PluginSeal{record.fingerprint, record.stamp} : latest;
    }
    co_return co_await inPool([plugins, known] {
        PluginSeals seals;
        for (qsizetype index = 0; index < plugins.size(); ++index)
            seals.insert(plugins[index].key(), sealOf(plugins[index], known[index]));
        return seals;
    });
}

Result<> PluginRegistry::save(const PluginRecord &record)
{
    return m_store.plugins.save(record).transform([&] { m_records.insert(record.key, record); });
}

void PluginRegistry::rebuild()
{
    m_entries = pluginEntries(m_found, m_records, m_seals, m_settings->plugins);
    m_toolNames = toolNamesOf(m_entries);
    QJsonArray state;
    for (const PluginEntry &entry : std::as_const(m_entries)) {
        state << entry.key() << entry.id << entry.basis << entry.enabled << entry.changed << entry.problem
              << entry.plugin.version;
        for (const NamedTool &tool : entry.tools)
            state << tool.name << toJson(tool.own);
        for (const QString &secret : entry.secrets())
            emit secretFound(secret);
    }
    m_supervisor.keepOnly(QList(m_entries));
    if (std::exchange(m_announced, state) != state)
        emit changed();
}

} // namespace wheelhouse
