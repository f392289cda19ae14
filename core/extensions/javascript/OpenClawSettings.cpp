#include "core/extensions/javascript/OpenClawSettings.h"

#include "core/config/Json5Writer.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

bool isSecretSetting(const Json5Node &setting, const QJsonValue &hint)
{
    // Most manifests mark nothing, and count on a key being known by its name.
    static const QRegularExpression secretName(u"(api_?key|password|secret|token)$"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    const Json5Node *type = setting.find(u"type");
    const bool holdsText = !type || !type->isString() || type->scalar == "string"_L1;
    return hint["sensitive"_L1].toBool(holdsText && setting.key.contains(secretName));
}

void fillFromHint(Json5Node &setting, const QString &keyword, const QJsonValue &text)
{
    if (text.isString() && setting.isObject() && !setting.find(keyword))
        setting.children.push_back({.type = QJsonValue::String, .scalar = text, .key = keyword});
}

void applyHints(Json5Node &schema, const QString &prefix, const QJsonObject &hints, QStringList &secretKeys)
{
    const auto properties = std::ranges::find(schema.children, "properties"_L1, &Json5Node::key);
    if (properties == schema.children.end())
        return;
    for (Json5Node &setting : properties->children) {
        const QString path = prefix + setting.key;
        const QJsonValue hint = hints[path];
        fillFromHint(setting, u"title"_s, hint["label"_L1]);
        fillFromHint(setting, u"description"_s, hint["help"_L1]);
        if (isSecretSetting(setting, hint))
            secretKeys.append(path);
        applyHints(setting, path + u'.', hints, secretKeys);
    }
}

} // namespace

void readOpenClawSettings(const Json5Node &manifest, Plugin &plugin)
{
    const Json5Node *declared = manifest.find(u"configSchema");
    const Json5Node *properties = declared ? declared->find(u"properties") : nullptr;
    if (!properties || properties->children.empty())
        return;
    const Json5Node *hints = manifest.find(u"uiHints");
    Json5Node schema = *declared;
    applyHints(schema, {}, hints ? hints->toJson().toObject() : QJsonObject(), plugin.secretKeys);
    plugin.configSchema = Json5Writer{.lineEnd = {}}.value(schema);
}

} // namespace wheelhouse
