#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/extensions/javascript/OpenClawSettings.h"
#include "core/extensions/plugins/Formats.h"

#include <QDir>
#include <QFileInfo>

namespace wheelhouse {
namespace {

/// OpenClaw has had three names.
constexpr std::array productNames{"openclaw"_L1, "clawdbot"_L1, "moltbot"_L1};

QString firstFileIn(const QDir &folder, const QStringList &names)
{
    const auto found =
        std::ranges::find_if(names, [&](const QString &name) { return QFileInfo(folder, name).isFile(); });
    return found == names.end() ? QString() : *found;
}

/// An empty object if there is no such file.
Result<Json5Node> readPluginJson(const QDir &folder, const QString &name)
{
    if (name.isEmpty())
        return Json5Node();
    Result<Json5Node> parsed =
        readFile(folder.filePath(name), maxJson5Bytes).and_then([](const QByteArray &text) {
            return parseJson5(text);
        });
    if (!parsed)
        return failure(ErrorCode::Config, Tr::tr("%1 cannot be read. %2").arg(name, parsed.error().message));
    return parsed;
}

QJsonValue productSection(const QJsonObject &package)
{
    const auto *name =
        std::ranges::find_if(productNames, [&](QLatin1StringView each) { return package.contains(each); });
    return name == productNames.end() ? QJsonValue() : package[*name];
}

/// What a person reviews and enables is the folder, so nothing that it names may lie outside.
bool liesInside(const QDir &folder, const QString &name)
{
    const QString path = QFileInfo(folder, name).canonicalFilePath() + u'/';
    return path.startsWith(folder.canonicalPath() + u'/');
}

Result<QStringList> entriesOf(const QDir &folder, const QJsonValue &section)
{
    const auto exists = [&](const QString &name) { return folder.exists(name); };
    QStringList entries = toStringList(section["runtimeExtensions"_L1]);
    if (entries.isEmpty() || !std::ranges::all_of(entries, exists))
        entries = toStringList(section["extensions"_L1]);
    if (entries.isEmpty())
        entries = {firstFileIn(folder, {u"index.ts"_s, u"index.js"_s, u"index.mjs"_s, u"index.cjs"_s})};

    for (const QString &entry : std::as_const(entries)) {
        if (entry.isEmpty()) {
            return failure(ErrorCode::Config,
                           Tr::tr("It has no entry. Name one under openclaw.extensions in package.json."));
        }
        if (!exists(entry)) {
            return failure(ErrorCode::Config,
                           Tr::tr("Its entry %1 does not exist. Build it with “npm run build”.").arg(entry));
        }
        if (!liesInside(folder, entry)) {
            return failure(ErrorCode::Config,
                           Tr::tr("Its entry %1 is outside its folder. Move it there.").arg(entry));
        }
    }
    return entries;
}

QJsonArray optionalToolsOf(const QJsonObject &manifest)
{
    const QJsonObject metadata = manifest["toolMetadata"_L1].toObject();
    QJsonArray names;
    for (auto tool = metadata.begin(); tool != metadata.end(); ++tool) {
        if (tool.value().toObject().value("optional"_L1).toBool())
            names.append(tool.key());
    }
    return names;
}

Result<> describeOpenClawPlugin(const Json5Node &manifestTree, const QJsonObject &package, Plugin &plugin)
{
    const QDir folder(plugin.path);
    const QJsonObject manifest = manifestTree.toJson().toObject();
    plugin.id = manifest["id"_L1].toString(package["name"_L1].toString(plugin.id).section(u'/', -1));
    plugin.name = manifest["name"_L1].toString(plugin.id);
    plugin.version = package["version"_L1].toString(manifest["version"_L1].toString());
    plugin.description = manifest["description"_L1].toString(package["description"_L1].toString());
    readOpenClawSettings(manifestTree, plugin);
    for (const QString &skills : toStringList(manifest["skills"_L1])) {
        if (liesInside(folder, skills))
            plugin.skillFolders.append(QDir::cleanPath(folder.filePath(skills)));
    }

    return entriesOf(folder, productSection(package)).transform([&](const QStringList &entries) {
        QJsonArray files;
        for (const QString &entry : entries) {
            files.append(QDir::cleanPath(folder.filePath(entry)));
            plugin.runs.append(Tr::tr("%1, in Node.js, with your rights").arg(QDir::cleanPath(entry)));
        }
        plugin.own = {{u"entries"_s, files},
                      {u"optionalTools"_s, optionalToolsOf(manifest)},
                      {u"nodeVersions"_s, package["engines"_L1]["node"_L1].toString()}};
    });
}

} // namespace

std::optional<Plugin> readOpenClawPlugin(const QString &folder)
{
    const QDir files(folder);
    QStringList manifestNames;
    for (const QLatin1StringView product : productNames)
        manifestNames.append(product + ".plugin.json"_L1);
    const QString manifestName = firstFileIn(files, manifestNames);
    const Result<QJsonObject> package =
        readPluginJson(files, firstFileIn(files, {u"package.json"_s})).transform([](const Json5Node &tree) {
            return tree.toJson().toObject();
        });
    if (manifestName.isEmpty() && !(package && productSection(*package).isObject()))
        return std::nullopt;

    Plugin plugin{
        .id = files.dirName(), .name = files.dirName(), .format = PluginFormat::OpenClaw, .path = folder};
    const Result<> described = readPluginJson(files, manifestName).and_then([&](const Json5Node &manifest) {
        return package.and_then(
            [&](const QJsonObject &fields) { return describeOpenClawPlugin(manifest, fields, plugin); });
    });
    if (!described)
        plugin.problem = described.error().message;
    return plugin;
}

} // namespace wheelhouse
