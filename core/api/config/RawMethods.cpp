#include "core/api/config/ConfigTable.h"
#include "core/config/LoadedConfig.h"
#include "core/config/RawText.h"

#include <QJsonArray>

#include <algorithm>

namespace wheelhouse {
namespace {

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

} // namespace

void addRawConfigMethods(ConfigTable &table)
{
    const Param file = optionalText("file"_L1);
    const Param text = requiredText("text"_L1);
    // Text may hold a secret in a shape that no mask finds, so reading it takes the right to change it.
    table.add({u"config.raw.get"_s, Scope::Admin, {file}}, getRawConfig);
    table.add({u"config.raw.validate"_s, Scope::Admin, {text, file}}, validateRawConfig);
    table.addChange(u"config.raw.save"_s, {text, file}, Param::Required, saveRawConfig);
}

} // namespace wheelhouse
