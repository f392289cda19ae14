#include "app/cli/ConfigValue.h"

#include "app/cli/Terminal.h"
#include "core/base/Json.h"
#include "core/config/ConfigNode.h"
#include "core/config/ConfigPath.h"

namespace wheelhouse {
namespace {

Result<QJsonValue> typedValue(const ConfigNode &node, const QString &text)
{
    using enum FieldType;
    Result<QJsonValue> parsed = parseJson5Value(text);
    if (parsed && parsed->isString())
        return parsed;

    const FieldType type = node.isSecret() ? Secret : node.field ? node.field->type : Object;
    const bool hasLongForm = type == Secret || (node.field && !node.field->wrapperKey().isEmpty());
    if (type == String || type == Secret || type == Path || type == Enum)
        return hasLongForm && parsed && parsed->isObject() ? *parsed : QJsonValue(text);

    const bool isStructured = text.trimmed().startsWith(u'[') || text.trimmed().startsWith(u'{');
    if (isStructured && !parsed) {
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("The value for %1 is not JSON5: %2").arg(node.path(), parsed.error().message));
    }
    if (type == List && !isStructured)
        return QJsonArray{text};
    return parsed.value_or(text);
}

} // namespace

Result<QJsonObject> typedConfigEdit(const QStringList &path, const QString &text)
{
    return typedValue(ConfigNode{&configSchema()}.at(path), text).transform([&](const QJsonValue &value) {
        return QJsonObject{{u"path"_s, QJsonArray::fromStringList(path)}, {u"value"_s, value}};
    });
}

QString configValueText(const QJsonValue &value)
{
    return value.isString() ? value.toString() : QString::fromUtf8(toJsonText(value));
}

Result<> tellConfigWarnings(const Reply &report)
{
    return report.transform([](const QJsonValue &saved) {
        for (const QJsonValue warning : saved["warnings"_L1].toArray())
            terminal::tell(Tr::tr("Warning: %1").arg(warning["text"_L1].toString()));
    });
}

} // namespace wheelhouse
