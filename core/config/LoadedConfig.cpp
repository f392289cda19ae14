#include "core/config/LoadedConfig.h"

#include "core/base/Json.h"
#include "core/config/ConfigPath.h"
#include "core/config/ReadSettings.h"
#include "core/config/Validation.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>

namespace wheelhouse {

LoadedConfig::LoadedConfig(ConfigDocument read, const Locations &locations, const SecretLookup &lookup)
    : document(std::move(read))
    , issues(document.faults)
{
    if (document.vanished)
        issues.append(
            {.message = Tr::tr("The file is empty or gone. Write {} in it to return to the defaults.")});
    ResolvedSecrets secrets;
    if (issues.isEmpty()) {
        secrets = resolveSecrets(document.root(), QFileInfo(locations.configFile).absolutePath(), lookup);
        issues = validate(document.root()) + secrets.issues;
    }
    document.locate(issues);
    QStringList included;
    std::ranges::transform(document.files | std::views::drop(1), std::back_inserter(included),
                           &ConfigFile::path);
    if (std::ranges::all_of(issuesOf(ConfigIssue::Severity::Error), &ConfigIssue::doubt))
        settings = std::make_shared<const Settings>(
            readSettings(document.root(), locations, secrets, issues, included));
}

QList<ConfigIssue> LoadedConfig::issuesOf(ConfigIssue::Severity severity) const
{
    QList<ConfigIssue> found = issues;
    found.removeIf([severity](const ConfigIssue &issue) { return issue.severity != severity; });
    return found;
}

Error errorOf(const QList<ConfigIssue> &issues, ErrorCode code)
{
    constexpr qsizetype mostInMessage = 10;
    QStringList lines;
    for (const ConfigIssue &issue : issues.mid(0, mostInMessage))
        lines += issue.text();
    QMap<QString, QJsonValue> fields;
    for (const ConfigIssue &issue : issues)
        fields.insert(formatConfigPath(issue.keys), issue.message);
    return {code, lines.join(u'\n'), {{u"issues"_s, toJsonArray(issues)}, {u"fields"_s, objectOf(fields)}}};
}

} // namespace wheelhouse
