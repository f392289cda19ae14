#include "core/extensions/plugins/JsonSchema.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QRegularExpression>

#include <cmath>

namespace wheelhouse {
namespace {

using SchemaFaults = QList<SchemaFault>;

constexpr int deepestSchema = 64;
constexpr int mostSchemaSteps = 200'000;
constexpr qsizetype mostFaultsTold = 10;

bool isOfType(const QJsonValue &value, const QString &type)
{
    static const QHash<QString, QJsonValue::Type> types{
        {u"string"_s, QJsonValue::String}, {u"number"_s, QJsonValue::Double},
        {u"boolean"_s, QJsonValue::Bool},  {u"object"_s, QJsonValue::Object},
        {u"array"_s, QJsonValue::Array},   {u"null"_s, QJsonValue::Null}};
    if (type == "integer"_L1)
        return value.isDouble() && value.toDouble() == std::floor(value.toDouble());
    return types.value(type, value.type()) == value.type();
}

/// The values that the schema allows, if it lists them.
QJsonArray listedValues(const QJsonValue &schema)
{
    if (!schema["const"_L1].isUndefined())
        return {schema["const"_L1]};
    return schema["enum"_L1].toArray();
}

QString boundFault(const QJsonValue &schema, QLatin1StringView suffix, qsizetype size)
{
    const QJsonValue least = schema[u"min"_s + suffix];
    const QJsonValue most = schema[u"max"_s + suffix];
    if (size < least.toInteger(size))
        return Tr::tr("Give a length of at least %1.").arg(least.toInteger());
    return size > most.toInteger(size) ? Tr::tr("Give a length of at most %1.").arg(most.toInteger())
                                       : QString();
}

QString rangeFault(const QJsonValue &schema, double number)
{
    if (const QJsonValue least = schema["minimum"_L1]; number < least.toDouble(number))
        return Tr::tr("Give at least %1.").arg(least.toDouble());
    if (const QJsonValue most = schema["maximum"_L1]; number > most.toDouble(number))
        return Tr::tr("Give at most %1.").arg(most.toDouble());
    if (const QJsonValue below = schema["exclusiveMinimum"_L1];
        below.isDouble() && number <= below.toDouble())
        return Tr::tr("Give more than %1.").arg(below.toDouble());
    if (const QJsonValue above = schema["exclusiveMaximum"_L1];
        above.isDouble() && number >= above.toDouble())
        return Tr::tr("Give less than %1.").arg(above.toDouble());
    return {};
}

/// What is wrong with the value itself, apart from what it holds.
QString plainFault(const QJsonValue &schema, const QJsonValue &value)
{
    const QJsonValue type = schema["type"_L1];
    const QStringList types = type.isString() ? QStringList{type.toString()} : toStringList(type);
    if (!types.isEmpty() && std::ranges::none_of(types, std::bind_front(isOfType, value)))
        return Tr::tr("Give a value of type %1.").arg(types.join(" or "_L1));
    if (const QJsonArray listed = listedValues(schema); !listed.isEmpty() && !listed.contains(value))
        return Tr::tr("Give one of %1.").arg(oneLine(QString::fromUtf8(toJsonText(listed)), 400));
    if (value.isDouble())
        return rangeFault(schema, value.toDouble());
    if (value.isArray())
        return boundFault(schema, "Items"_L1, value.toArray().size());
    if (!value.isString())
        return {};
    if (const QJsonValue text = schema["pattern"_L1]; text.isString()) {
        const QRegularExpression pattern(text.toString());
        if (pattern.isValid() && !pattern.match(value.toString()).hasMatch())
            return Tr::tr("Give text that matches %1").arg(text.toString());
    }
    return boundFault(schema, "Length"_L1, value.toString().toUcs4().size());
}

class SchemaWalk
{
public:
    explicit SchemaWalk(QJsonObject root)
        : m_root(std::move(root))
    {}

    SchemaFaults check(const QJsonValue &schema, const QJsonValue &value, const QStringList &path, int depth)
    {
        if (schema == false)
            return {{path, Tr::tr("Leave this out: it is not a known key.")}};
        if (!schema.isObject() || depth > deepestSchema || ++m_steps > mostSchemaSteps)
            return {};
        if (const QString fault = plainFault(schema, value); !fault.isEmpty())
            return {{path, fault}};

        SchemaFaults faults = check(referredTo(schema["$ref"_L1].toString()), value, path, depth + 1);
        for (const QJsonValue part : schema["allOf"_L1].toArray())
            faults += check(part, value, path, depth + 1);
        for (const QLatin1StringView keyword : {"anyOf"_L1, "oneOf"_L1})
            faults += checkAlternatives(schema[keyword].toArray(), value, path, depth + 1);
        if (value.isObject())
            faults += checkMembers(schema, value.toObject(), path, depth + 1);
        const QJsonArray items = value.toArray();
        for (qsizetype index = schema["prefixItems"_L1].toArray().size(); index < items.size(); ++index)
            faults += check(schema["items"_L1], items[index], path + QStringList{QString::number(index)},
                            depth + 1);
        return faults;
    }

private:
    QJsonValue referredTo(const QString &reference) const
    {
        if (!reference.startsWith(u'#'))
            return {};
        QJsonValue schema = m_root;
        for (const QString &key : reference.sliced(1).split(u'/', Qt::SkipEmptyParts))
            schema = std::as_const(schema)[key];
        return schema;
    }

    SchemaFaults checkAlternatives(const QJsonArray &options, const QJsonValue &value,
                                   const QStringList &path, int depth)
    {
        QStringList advice;
        for (const QJsonValue option : options) {
            const SchemaFaults faults = check(option, value, {}, depth);
            if (faults.isEmpty())
                return {};
            advice += faultsText(faults);
        }
        if (advice.isEmpty())
            return {};
        return {{path, oneLine(advice.join(Tr::tr(" Or: ")), 600)}};
    }

    SchemaFaults checkMembers(const QJsonValue &schema, const QJsonObject &members, const QStringList &path,
                              int depth)
    {
        SchemaFaults faults;
        for (const QString &key : toStringList(schema["required"_L1])) {
            if (!members.contains(key))
                faults += {path + QStringList{key}, Tr::tr("This is required.")};
        }
        const QJsonObject known = schema["properties"_L1].toObject();
        const QJsonValue others =
            schema["patternProperties"_L1].isObject() ? QJsonValue() : schema["additionalProperties"_L1];
        for (auto member = members.begin(); member != members.end(); ++member) {
            faults += check(known.contains(member.key()) ? known[member.key()] : others, *member,
                            path + QStringList{member.key()}, depth);
        }
        return faults;
    }

    QJsonObject m_root;
    int m_steps = 0;
};

QJsonObject filledIn(const QJsonValue &schema, QJsonObject value)
{
    const QJsonObject properties = schema["properties"_L1].toObject();
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        const QJsonValue inner = *property;
        const QJsonValue given =
            value.contains(property.key()) ? value.value(property.key()) : inner["default"_L1];
        value.insert(property.key(), given.isObject() ? filledIn(inner, given.toObject()) : given);
    }
    return value;
}

} // namespace

JsonSchema::JsonSchema(const QByteArray &text)
    : m_root(text.isEmpty() ? QJsonObject() : parseJsonObject(text).value_or(QJsonObject()))
{}

QList<SchemaFault> JsonSchema::faultsOf(const QJsonValue &value) const
{
    return SchemaWalk(m_root).check(m_root, value, {}, 0);
}

QJsonObject JsonSchema::withDefaults(const QJsonObject &value) const
{
    return filledIn(m_root, value);
}

QString faultsText(const QList<SchemaFault> &faults)
{
    QStringList lines;
    for (const auto &[path, message] : faults.mid(0, mostFaultsTold))
        lines += path.isEmpty() ? message : oneLine(path.join(u'.'), 100) + ": "_L1 + message;
    return lines.join(u' ');
}

} // namespace wheelhouse
