#include "core/extensions/plugins/SchemaForm.h"

#include "core/base/Json.h"
#include "core/config/Field.h"
#include "core/config/Json5.h"

namespace wheelhouse {
namespace {

const Json5Node &memberOr(const Json5Node &schema, QStringView keyword)
{
    static const Json5Node nothing{.type = QJsonValue::Undefined};
    const Json5Node *found = schema.find(keyword);
    return found ? *found : nothing;
}

const std::vector<Json5Node> &alternativesOf(const Json5Node &schema)
{
    return memberOr(schema, schema.find(u"anyOf") ? u"anyOf" : u"oneOf").children;
}

QStringList textChoicesOf(const Json5Node &schema)
{
    QStringList choices;
    for (const Json5Node &choice : memberOr(schema, u"enum").children) {
        if (choice.isString())
            choices += choice.scalar.toString();
    }
    if (const Json5Node &only = memberOr(schema, u"const"); only.isString())
        choices += only.scalar.toString();
    for (const Json5Node &option : alternativesOf(schema))
        choices += textChoicesOf(option);
    return choices;
}

/// The first type that it allows, apart from null.
QString typeNameOf(const Json5Node &schema)
{
    const Json5Node &type = memberOr(schema, u"type");
    QStringList names = type.isString() ? QStringList{type.scalar.toString()} : toStringList(type.toJson());
    names.removeAll("null"_L1);
    return names.value(0, schema.find(u"properties") ? u"object"_s : QString());
}

/// Of several alternatives, a form shows the first.
const Json5Node &shownShapeOf(const Json5Node &schema)
{
    const auto isTyped = [](const Json5Node &option) { return !typeNameOf(option).isEmpty(); };
    const std::vector<Json5Node> &options = alternativesOf(schema);
    const auto typed = std::ranges::find_if(options, isTyped);
    return isTyped(schema) || typed == options.end() ? schema : *typed;
}

FieldType fieldTypeOf(const Json5Node &shape)
{
    const QString type = typeNameOf(shape);
    if (type == "object"_L1)
        return shape.find(u"properties") ? FieldType::Object : FieldType::Map;
    if (type == "array"_L1)
        return FieldType::List;
    if (type == "number"_L1 || type == "integer"_L1)
        return FieldType::Number;
    return type == "boolean"_L1 ? FieldType::Boolean : FieldType::String;
}

QJsonObject fieldOfSchema(const Json5Node &schema, const QStringList &path, const QStringList &secretKeys);

QJsonArray memberFields(const Json5Node &shape, const QStringList &path, const QStringList &secretKeys)
{
    const QStringList required = toStringList(memberOr(shape, u"required").toJson());
    QJsonArray fields;
    for (const Json5Node &property : memberOr(shape, u"properties").children) {
        QJsonObject field = fieldOfSchema(property, path + QStringList{property.key}, secretKeys);
        if (required.contains(property.key))
            field["required"_L1] = true;
        fields.append(field);
    }
    return fields;
}

QJsonObject fieldOfSchema(const Json5Node &schema, const QStringList &path, const QStringList &secretKeys)
{
    const Json5Node &shape = shownShapeOf(schema);
    const QString key = path.value(path.size() - 1);
    QJsonObject field{{u"key"_s, key},
                      {u"label"_s, memberOr(schema, u"title").scalar.toString(key)},
                      {u"help"_s, memberOr(schema, u"description").scalar.toString()}};
    if (const Json5Node *byDefault = schema.find(u"default"))
        field["default"_L1] = byDefault->toJson();

    FieldType type = fieldTypeOf(shape);
    if (type == FieldType::Object) {
        field["fields"_L1] = memberFields(shape, path, secretKeys);
    } else if (type == FieldType::List || type == FieldType::Map) {
        const Json5Node &item = memberOr(shape, type == FieldType::List ? u"items" : u"additionalProperties");
        field["item"_L1] = fieldOfSchema(item, path + QStringList{QString()}, secretKeys);
    } else if (type == FieldType::Number) {
        for (const QString &bound : {u"minimum"_s, u"maximum"_s}) {
            if (const Json5Node *limit = shape.find(bound))
                field[bound] = limit->scalar;
        }
        field["fractional"_L1] = typeNameOf(shape) == "number"_L1;
    } else if (secretKeys.contains(path.join(u'.'))) {
        type = FieldType::Secret;
    } else if (const QStringList choices = textChoicesOf(schema); !choices.isEmpty()) {
        type = FieldType::Enum;
        field["choices"_L1] = QJsonArray::fromStringList(choices);
    }
    field["type"_L1] = nameOf(type);
    return field;
}

} // namespace

QJsonObject formOfSchema(const QByteArray &schema, const QStringList &secretKeys)
{
    return {{u"key"_s, QString()},
            {u"label"_s, QString()},
            {u"help"_s, QString()},
            {u"type"_s, nameOf(FieldType::Object)},
            {u"fields"_s, memberFields(parseJson5(schema).value_or(Json5Node()), {}, secretKeys)}};
}

} // namespace wheelhouse
