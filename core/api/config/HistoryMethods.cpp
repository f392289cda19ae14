#include "core/api/config/ConfigTable.h"
#include "core/config/LoadedConfig.h"
#include "core/config/RawText.h"
#include "core/tools/files/UnifiedDiff.h"

#include <QJsonArray>

namespace wheelhouse {
namespace {

Reply listConfigHistory(Config &config, const MethodCall & /*call*/)
{
    config.refresh();
    QJsonArray versions;
    for (const ConfigHistory::Version &version : config.history().versions())
        versions.append(QJsonObject{{u"id"_s, version.id}, {u"replacedAtMs"_s, version.replacedAtMs}});
    return QJsonObject{{u"versions"_s, versions}, {u"hash"_s, config.current().document.hash()}};
}

Result<ConfigDraft> earlierConfig(const Config &config, const MethodCall &call)
{
    const Result<FileTexts> texts = config.history().read(call["id"_L1].toString());
    if (!texts)
        return failure(texts);
    if (!texts->contains(config.locations().configFile))
        return failure(ErrorCode::NotFound, Tr::tr("This version belongs to another config file."));
    return ConfigDraft{ConfigDocument::read(config.locations().configFile, *texts)};
}

Reply getEarlierConfig(Config &config, const MethodCall &call)
{
    const Result<ConfigDraft> earlier = earlierConfig(config, call);
    if (!earlier)
        return failure(earlier);
    config.refresh();
    const FileTexts current = maskedTexts(config.current().document);
    const FileTexts texts = maskedTexts(earlier->document);
    QJsonArray files;
    for (const auto &[path, text] : texts.asKeyValueRange()) {
        files.append(
            QJsonObject{{u"file"_s, path},
                        {u"text"_s, QString::fromUtf8(text)},
                        {u"diff"_s, QString::fromUtf8(unifiedDiff(current.value(path), text).hunks)}});
    }
    return QJsonObject{{u"files"_s, files}};
}

Reply restoreEarlierConfig(Config &config, const MethodCall &call)
{
    return saveConfigDraft(config, earlierConfig(config, call), call);
}

} // namespace

void addConfigHistoryMethods(ConfigTable &table)
{
    const Param id = requiredText("id"_L1);
    table.add({u"config.history.list"_s, Scope::Read}, listConfigHistory);
    table.add({u"config.history.get"_s, Scope::Admin, {id}}, getEarlierConfig);
    table.addChange(u"config.history.restore"_s, {id}, Param::Optional, restoreEarlierConfig);
}

} // namespace wheelhouse
