#include "core/api/Services.h"
#include "core/api/plugins/PluginCalls.h"
#include "core/base/Files.h"
#include "core/extensions/plugins/PluginStage.h"

#include <QDir>
#include <QTemporaryDir>

namespace wheelhouse {
namespace {

constexpr qsizetype mostOpenStages = 8;

/// The plugins that wait for a person's word, oldest first.
class PluginInstaller
{
public:
    explicit PluginInstaller(Services &services)
        : m_services(services)
        , m_stagingDir(services.config.locations().inState(u"plugin-staging"_s))
    {}

    Task<Reply> stage(MethodCall call)
    {
        const QString given = call.text("source"_L1).trimmed();
        const QString source = given.startsWith(u'~') ? absolutePath(given, {}) : given;
        const QString stageId = newId();
        if (!std::exchange(m_hasSwept, true)) {
            for (const QString &left : QDir(m_stagingDir).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
                co_await removeTree(roomOf(left));
        }
        const StageProgress onProgress = [this, given](int done, int total, const QString &text) {
            m_services.events.publish(
                u"install.progress"_s,
                {{u"source"_s, given}, {u"done"_s, done}, {u"total"_s, total}, {u"text"_s, text}});
        };
        const Result<StagedPlugin> staged =
            co_await stagePlugin(source, npmIn(roomOf(stageId), call), onProgress);
        if (!staged) {
            co_await removeTree(roomOf(stageId));
            co_return failure(staged);
        }
        m_stages += *staged;
        if (m_stages.size() > mostOpenStages)
            co_await removeTree(m_stages.takeFirst().room);

        PluginEntry entry = previewEntry(staged->found, m_services.config.settings()->plugins);
        entry.origin = PluginOrigin::Installed;
        const bool replaces = QFileInfo::exists(installedPathOf(entry.plugin, m_services.config.locations()));
        const QJsonObject detail = co_await pluginDetail(&m_services, entry);
        co_return QJsonObject{{u"stageId"_s, stageId}, {u"plugin"_s, detail}, {u"replaces"_s, replaces}};
    }

    Task<Reply> install(MethodCall call)
    {
        const Result<StagedPlugin> staged = take(call);
        if (!staged)
            co_return failure(staged);
        const Plugin &plugin = staged->found.plugin;
        const Locations &locations = m_services.config.locations();
        const QString target = installedPathOf(plugin, locations);
        const Result<> moved = plugin.problem.isEmpty() ? moveIntoPlace(*staged, locations)
                                                        : failure(ErrorCode::InvalidRequest, plugin.problem);
        co_await removeTree(staged->room);
        if (!moved)
            co_return failure(moved);

        co_await m_services.plugins.refreshAll();
        const QList<PluginEntry> entries = m_services.plugins.entries();
        const auto entry = std::ranges::find(entries, QFileInfo(target).canonicalFilePath(),
                                             [](const PluginEntry &listed) { return listed.plugin.path; });
        if (entry == entries.end())
            co_return failure(ErrorCode::NotFound,
                              Tr::tr("%1 went missing. Install it again.").arg(displayPath(target)));
        Result<> enabled;
        if (call["enable"_L1].toBool())
            enabled = co_await enablePlugin(&m_services, *entry, staged->seal.fingerprint, call.stop);
        co_return enabled.transform([&] { return QJsonValue(QJsonObject{{u"id"_s, entry->id}}); });
    }

    Task<Reply> discard(MethodCall call)
    {
        const Result<StagedPlugin> staged = take(call);
        if (staged)
            co_await removeTree(staged->room);
        co_return acknowledge({});
    }

    Task<Reply> source(MethodCall call)
    {
        const auto staged = std::ranges::find(m_stages, roomOf(call.text("id"_L1)), &StagedPlugin::room);
        if (staged != m_stages.end())
            co_return co_await pluginSource(&m_services, staged->found, call.text("file"_L1));
        co_await m_services.plugins.refresh({});
        const Result<PluginEntry> entry = m_services.plugins.find(call.text("id"_L1));
        if (!entry)
            co_return failure(entry);
        co_return co_await pluginSource(&m_services, *entry, call.text("file"_L1));
    }

    Task<Reply> search(MethodCall call)
    {
        const QTemporaryDir room;
        const Result<QJsonArray> results =
            co_await searchNpm(npmIn(room.path(), call), call.text("query"_L1));
        co_return results.transform(
            [](const QJsonArray &found) { return QJsonValue(QJsonObject{{u"results"_s, found}}); });
    }

private:
    QString roomOf(const QString &stageId) const { return m_stagingDir + u'/' + stageId; }

    Npm npmIn(const QString &folder, const MethodCall &call)
    {
        return {childEnvironment(m_services.secrets.redactor()), folder, call.stop};
    }

    Result<StagedPlugin> take(const MethodCall &call)
    {
        const auto staged = std::ranges::find(m_stages, roomOf(call.text("stageId"_L1)), &StagedPlugin::room);
        if (staged == m_stages.end())
            return failure(ErrorCode::NotFound,
                           Tr::tr("That download is no longer kept. Start the installation again."));
        return m_stages.takeAt(staged - m_stages.begin());
    }

    Services &m_services;
    QString m_stagingDir;
    QList<StagedPlugin> m_stages;
    bool m_hasSwept = false; ///< Of what an earlier process left.
};

Task<Reply> inspectPlugin(Services *services, MethodCall call)
{
    const Result<FoundPlugin> found =
        co_await inPool([path = call.text("path"_L1)] { return requirePluginAt(path, path); });
    if (!found)
        co_return failure(found);
    co_return co_await pluginDetail(services, previewEntry(*found, services->config.settings()->plugins));
}

} // namespace

void addPluginInstallMethods(MethodTable &table, Services &services)
{
    const auto installer = std::make_shared<PluginInstaller>(services);
    const Param stageId = requiredText("stageId"_L1);
    table.addAsync({u"plugins.stage"_s, Scope::Admin, {requiredText("source"_L1)}},
                   std::bind_front(&PluginInstaller::stage, installer));
    table.addAsync({u"plugins.install"_s, Scope::Admin, {stageId, {"enable"_L1, QJsonValue::Bool}}},
                   std::bind_front(&PluginInstaller::install, installer));
    table.addAsync({u"plugins.discard"_s, Scope::Admin, {stageId}},
                   std::bind_front(&PluginInstaller::discard, installer));
    table.addAsync({u"plugins.source"_s, Scope::Admin, {requiredText("id"_L1), requiredText("file"_L1)}},
                   std::bind_front(&PluginInstaller::source, installer));
    table.addAsync({u"plugins.searchNpm"_s, Scope::Admin, {requiredText("query"_L1)}},
                   std::bind_front(&PluginInstaller::search, installer));
    table.addAsync({u"plugins.inspect"_s, Scope::Admin, {requiredText("path"_L1)}},
                   std::bind_front(inspectPlugin, &services));
}

} // namespace wheelhouse
