#include "core/api/Methods.h"
#include "core/base/Json.h"
#include "core/config/Config.h"
#include "core/config/ConfigPath.h"
#include "core/config/ConfigView.h"
#include "core/config/LoadedConfig.h"
#include "core/config/RawText.h"
#include "core/config/SchemaExport.h"
#include "core/tools/files/UnifiedDiff.h"

#include <algorithm>

namespace wheelhouse {
namespace {

constexpr qsizetype mostConfigEdits = 256;

QJsonObject configReport(const LoadedConfig &loaded)
{
    using enum ConfigIssue::Severity;
    QJsonArray ignored;
    QList<ConfigIssue> warnings;
    for (const ConfigIssue &issue : loaded.issues) {
        if (issue.severity == Ignored && !issue.doubt)
            ignored.append(formatConfigPath(issue.keys));
        else if (issue.severity != Error)
            warnings.append(issue);
    }
    const QList<ConfigIssue> errors = loaded.issuesOf(Error);
    return {
        {u"valid"_s, errors.isEmpty()},
        {u"issues"_s, toJsonArray(errors)},
        {u"warnings"_s, toJsonArray(warnings)},
        {u"ignored"_s, ignored},
    };
}

QJsonObject savedConfigReport(const Config &config)
{
    QJsonObject report = configReport(config.current());
    report.insert("hash"_L1, config.current().document.hash());
    return report;
}

Result<QStringList> configKeys(const QJsonValue &path)
{
    if (path.isString())
        return parseConfigPath(path.toString());
    QStringList keys;
    for (const auto &key : path.toArray())
        keys += key.isDouble() ? QString::number(key.toInteger()) : key.toString();
    if (keys.isEmpty())
        return failure(ErrorCode::InvalidRequest, Tr::tr("Give the path as text or as a list of keys."));
    return keys;
}

Reply getConfigValue(const LoadedConfig &loaded, const QJsonValue &path)
{
    if (!loaded.document.faults.isEmpty())
        return std::unexpected(errorOf(loaded.issues, ErrorCode::Config));
    const Result<QStringList> keys = configKeys(path);
    if (!keys)
        return failure(keys);
    const QJsonValue value = shownValueAt(loaded.document.root(), *keys);
    if (value.isUndefined())
        return failure(ErrorCode::NotFound,
                       Tr::tr("The config does not set %1.").arg(formatConfigPath(*keys)));
    return QJsonObject{{u"value"_s, value}};
}

Reply getConfig(Config &config, const MethodCall &call)
{
    config.refresh();
    const ConfigDocument &document = config.current().document;
    if (call.params.contains("path"_L1))
        return getConfigValue(config.current(), call["path"_L1]);
    QJsonObject report = savedConfigReport(config);
    report.insert("path"_L1, document.files.front().path);
    report.insert("exists"_L1, document.files.front().exists);
    report.insert("config"_L1, formValue(document.root()).toObject());
    return report;
}

Reply saveConfigDraft(Config &config, const Result<ConfigDraft> &draft, const MethodCall &call)
{
    if (!draft)
        return failure(draft);
    if (call["dryRun"_L1].toBool()) {
        const Result<LoadedConfig> preview = config.preview(*draft);
        return preview ? Reply(configReport(*preview)) : failure(preview);
    }
    const Result<> saved = config.save(*draft);
    return saved ? Reply(savedConfigReport(config)) : failure(saved);
}

/// Each of `list` is `{path, value?}`.
Reply applyConfigEdits(Config &config, const QJsonArray &list, const MethodCall &call)
{
    if (list.size() > mostConfigEdits) {
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("One change may hold at most %1 edits.").arg(mostConfigEdits));
    }
    QList<ConfigEdit> edits;
    for (const QJsonValue edit : list) {
        const Result<QStringList> keys = configKeys(edit["path"_L1]);
        if (!keys)
            return failure(keys);
        edits.append({*keys, edit["value"_L1]});
    }
    return saveConfigDraft(config, editConfig(config.current().document, edits), call);
}

Reply setConfigValue(Config &config, const MethodCall &call)
{
    return applyConfigEdits(config, {call.params}, call);
}

/// Turns a JSON merge patch into edits: objects merge, null removes, and all else replaces.
void addMergeEdits(QJsonArray &edits, const ConfigNode &node, const QStringList &keys,
                   const QJsonObject &patch)
{
    for (auto member = patch.begin(); member != patch.end(); ++member) {
        const QStringList path = keys + QStringList{member.key()};
        const ConfigNode target = node[member.key()];
        if (member->isObject() && !target.isSecret() && edits.size() <= mostConfigEdits)
            addMergeEdits(edits, target, path, member->toObject());
        else if (member->isNull())
            edits.append(QJsonObject{{u"path"_s, QJsonArray::fromStringList(path)}});
        else
            edits.append(QJsonObject{{u"path"_s, QJsonArray::fromStringList(path)}, {u"value"_s, *member}});
    }
}

Reply patchConfig(Config &config, const MethodCall &call)
{
    QJsonArray edits = call["edits"_L1].toArray();
    const Result<QJsonValue> patch = parseJson5Value(call["raw"_L1].toString(u"{}"_s));
    if (!patch || !patch->isObject())
        return failure(ErrorCode::InvalidRequest, Tr::tr("\"raw\" must hold a JSON5 object."));
    addMergeEdits(edits, config.current().document.root(), {}, patch->toObject());
    return applyConfigEdits(config, edits, call);
}

Result<int> configFileIndex(const ConfigDocument &document, const MethodCall &call)
{
    const QString path = call["file"_L1].toString(document.files.front().path);
    const auto found = std::ranges::find(document.files, path, &ConfigFile::path);
    if (found == document.files.end())
        return failure(ErrorCode::NotFound, Tr::tr("%1 is not one of the config's files.").arg(path));
    return static_cast<int>(found - document.files.begin());
}

Reply getRawConfig(Config &config, const MethodCall &call)
{
    config.refresh();
    const ConfigDocument &document = config.current().document;
    const Result<int> index = configFileIndex(document, call);
    if (!index)
        return failure(index);
    QJsonArray files;
    for (const ConfigFile &file : document.files)
        files.append(file.path);
    return QJsonObject{
        {u"file"_s, document.files[*index].path},
        {u"files"_s, files},
        {u"text"_s, QString::fromUtf8(RawText(document, *index).masked())},
        {u"hash"_s, document.hash()},
    };
}

Reply validateRawConfig(Config &config, const MethodCall &call)
{
    const ConfigDocument &document = config.current().document;
    const Result<int> index = configFileIndex(document, call);
    if (!index)
        return failure(index);
    return configReport(config.load(RawText(document, *index).asTyped(call["text"_L1].toString().toUtf8())));
}

Reply saveRawConfig(Config &config, const MethodCall &call)
{
    const Result<int> index = configFileIndex(config.current().document, call);
    if (!index)
        return failure(index);
    const RawText raw(config.current().document, *index);
    const QByteArray text = call["text"_L1].toString().toUtf8();
    if (const Result<LoadedConfig> checked = config.preview(raw.asTyped(text)); !checked)
        return failure(checked);
    return saveConfigDraft(config, raw.unmasked(text), call);
}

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

void addConfigMethods(MethodTable &table, Config &config)
{
    using ConfigHandler = Reply (*)(Config &, const MethodCall &);
    const auto add = [&](const QString &name, Scope scope, const QList<Param> &params,
                         ConfigHandler handler) {
        table.add({name, scope, params},
                  [&config, handler](const MethodCall &call) { return handler(config, call); });
    };
    const auto addChange = [&](const QString &name, QList<Param> params, Param::Need needsHash,
                               ConfigHandler handler) {
        params << Param{"baseHash"_L1, QJsonValue::String, needsHash} << Param{"dryRun"_L1, QJsonValue::Bool};
        table.add({name, Scope::Admin, params}, [&config, handler](const MethodCall &call) {
            const Result<> unchanged = config.ensureUnchanged(call["baseHash"_L1].toString());
            return unchanged ? handler(config, call) : failure(unchanged);
        });
    };
    const Param path{"path"_L1, QJsonValue::Undefined, Param::Required};
    const Param file{"file"_L1, QJsonValue::String};
    const Param text{"text"_L1, QJsonValue::String, Param::Required};
    const Param id{"id"_L1, QJsonValue::String, Param::Required};

    add(u"config.get"_s, Scope::Read, {{"path"_L1}}, getConfig);
    table.add({u"config.schema"_s, Scope::Read},
              [](const MethodCall &) -> Reply { return formDescription(configSchema()); });
    addChange(u"config.set"_s, {path, {"value"_L1, QJsonValue::Undefined, Param::Required}}, Param::Optional,
              setConfigValue);
    addChange(u"config.unset"_s, {path}, Param::Optional, setConfigValue);
    addChange(u"config.patch"_s, {{"edits"_L1, QJsonValue::Array}, {"raw"_L1, QJsonValue::String}},
              Param::Required, patchConfig);

    // Text may hold a secret in a shape that no mask finds, so reading it takes the right to change it.
    add(u"config.raw.get"_s, Scope::Admin, {file}, getRawConfig);
    add(u"config.raw.validate"_s, Scope::Admin, {text, file}, validateRawConfig);
    addChange(u"config.raw.save"_s, {text, file}, Param::Required, saveRawConfig);
    add(u"config.history.list"_s, Scope::Read, {}, listConfigHistory);
    add(u"config.history.get"_s, Scope::Admin, {id}, getEarlierConfig);
    addChange(u"config.history.restore"_s, {id}, Param::Optional, restoreEarlierConfig);
}

} // namespace wheelhouse
