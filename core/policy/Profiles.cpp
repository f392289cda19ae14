#include "core/policy/Profiles.h"

#include "core/policy/ToolRules.h"

namespace wheelhouse {

QList<ToolProfile> builtInProfiles()
{
    const auto profile = [](QString name, const QString &entries) {
        return ToolProfile{std::move(name), entries.split(u' ')};
    };
    return {
        profile(u"readonly"_s, u"read_file list_dir search_files skill web_search"_s),
        profile(u"safe"_s, u"group:fs skill web_search message"_s),
        profile(u"full"_s, u"*"_s),
        profile(u"minimal"_s, u"session_status"_s),
        profile(u"coding"_s,
                u"group:fs group:runtime group:web group:sessions group:memory group:media skill cron"_s),
        profile(u"messaging"_s,
                u"message sessions_list sessions_history sessions_search sessions_send session_status"_s),
    };
}

VerdictPart judgeToolInProfile(const QString &tool, const QString &profile,
                               const QMap<QString, QStringList> &own, const PluginToolNames &plugins)
{
    return partOf(
        about(tool, ToolRules({.profile = profile, .profiles = own, .plugins = plugins}).judge(tool)));
}

} // namespace wheelhouse
