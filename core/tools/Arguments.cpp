#include "core/tools/Arguments.h"

#include "core/base/Text.h"
#include "core/tools/Refusal.h"

#include <cmath>

namespace wheelhouse {
namespace {

using ParameterType = Parameter::Type;

constexpr qsizetype longestQuotedArgument = 60;
constexpr qsizetype longestNameBytes = 100'000; // Linux passes no argument above 128 KiB to a program.

QLatin1StringView schemaType(ParameterType type)
{
    constexpr std::array names{"string"_L1,  "string"_L1, "integer"_L1, "number"_L1,
                               "boolean"_L1, "array"_L1,  "object"_L1,  "object"_L1};
    return names.at(std::to_underlying(type));
}

/// What the value would have to be, or nothing if it is that already.
QString unmetByString(const Parameter &parameter, const QJsonValue &value)
{
    const QString text = value.toString();
    if (!parameter.choices.isEmpty() && !parameter.choices.contains(text, Qt::CaseInsensitive))
        return "one of "_L1 + parameter.choices.join(", "_L1);
    if (!value.isString())
        return u"a string"_s;
    if (!text.isValidUtf16())
        return u"valid Unicode text"_s;
    if (parameter.type != ParameterType::Name)
        return {};
    if (text.contains(QChar::Null))
        return u"text without NUL characters"_s;
    if (text.toUtf8().size() > longestNameBytes)
        return u"at most %1 bytes long"_s.arg(longestNameBytes);
    return parameter.required && text.trimmed().isEmpty() ? u"a string that is not empty"_s : QString();
}

QString unmetByNumber(const Parameter &parameter, const QJsonValue &value)
{
    const double number = value.toDouble();
    const bool whole = parameter.type == ParameterType::Integer;
    if (value.isDouble() && number >= parameter.minimum && number <= parameter.maximum
        && (!whole || number == std::trunc(number)))
        return {};
    return u"%1 from %2 to %3, without quotes"_s.arg(whole ? "a whole number"_L1 : "a number"_L1,
                                                     QString::number(parameter.minimum, 'g', 10),
                                                     QString::number(parameter.maximum, 'g', 10));
}

QString unmetBy(const Parameter &parameter, const QJsonValue &value)
{
    switch (parameter.type) {
    case ParameterType::Text:
    case ParameterType::Name:
        return unmetByString(parameter, value);
    case ParameterType::Integer:
    case ParameterType::Number:
        return unmetByNumber(parameter, value);
    case ParameterType::Boolean:
        return value.isBool() ? QString() : u"true or false, without quotes"_s;
    case ParameterType::Array:
        return value.isArray() ? QString() : u"an array"_s;
    case ParameterType::Object:
        return value.isObject() ? QString() : u"an object"_s;
    case ParameterType::Any:
        return {};
    }
    std::unreachable();
}

QString unknownArgument(const QString &name, const QList<Parameter> &parameters)
{
    QStringList offered;
    for (const Parameter &parameter : parameters) {
        if (!parameter.description.isEmpty())
            offered += parameter.name;
    }
    const QString nearest = nearestName(name, offered);
    return u"There is no argument \"%1\". %2"_s.arg(
        oneLine(name, longestQuotedArgument), nearest.isEmpty()
                                                  ? u"The arguments are %1."_s.arg(offered.join(", "_L1))
                                                  : u"Did you mean \"%1\"?"_s.arg(nearest));
}

} // namespace

QByteArray schemaOf(const QList<Parameter> &parameters)
{
    QByteArrayList properties;
    QJsonArray required;
    for (const Parameter &parameter : parameters) {
        if (parameter.description.isEmpty())
            continue;
        QJsonObject property{{u"type"_s, schemaType(parameter.type)},
                             {u"description"_s, parameter.description}};
        if (!parameter.choices.isEmpty())
            property["enum"_L1] = QJsonArray::fromStringList(parameter.choices);
        properties += toJsonText(parameter.name) + ':' + toJsonText(property);
        if (parameter.required || parameter.isOfferedAsRequired)
            required += parameter.name;
    }
    return R"({"type":"object","properties":{)" + properties.join(',') + R"(},"required":)"
           + toJsonText(required) + '}';
}

Result<Arguments> Arguments::check(const QJsonObject &given, const QList<Parameter> &parameters,
                                   const QString &json)
{
    Arguments arguments;
    arguments.m_json = json;
    for (auto field = given.begin(); field != given.end(); ++field) {
        const QString name = field.key();
        const QJsonValue value = field.value();
        const auto parameter = std::ranges::find_if(parameters, [&](const Parameter &candidate) {
            return candidate.name == name || candidate.aliases.contains(name);
        });
        if (parameter == parameters.end())
            return refusal(unknownArgument(name, parameters));
        if (value.isNull())
            continue;
        if (const QString unmet = unmetBy(*parameter, value); !unmet.isEmpty()) {
            return refusal(u"\"%1\" must be %2, but it is %3."_s.arg(
                name, unmet, oneLine(QString::fromUtf8(toJsonText(value)), longestQuotedArgument)));
        }
        if (arguments.m_values.contains(parameter->name))
            return refusal(u"\"%1\" is given twice, under two names. Give it once."_s.arg(parameter->name));
        arguments.m_values[parameter->name] =
            parameter->choices.isEmpty() ? value : value.toString().toLower();
    }
    for (const Parameter &parameter : parameters) {
        if (parameter.required && !arguments.m_values.contains(parameter.name))
            return refusal(u"\"%1\" is missing."_s.arg(parameter.name));
    }
    return arguments;
}

} // namespace wheelhouse
