#include "core/config/FieldMakers.h"

namespace wheelhouse::schema {

Field plain(FieldType type, QLatin1StringView key, QString label, QString help)
{
    return {.key = key, .type = type, .label = std::move(label), .help = std::move(help)};
}

Field number(QLatin1StringView key, QString label, QString help, int minimum, int maximum,
             QJsonValue byDefault)
{
    Field field = plain(FieldType::Number, key, std::move(label), std::move(help));
    field.minimum = minimum;
    field.maximum = maximum;
    field.byDefault = std::move(byDefault);
    return field;
}

Field flag(QLatin1StringView key, QString label, QString help, bool byDefault)
{
    Field field = plain(FieldType::Boolean, key, std::move(label), std::move(help));
    field.byDefault = byDefault;
    return field;
}

Field choice(QLatin1StringView key, QString label, QString help, QStringList choices, QJsonValue byDefault)
{
    Field field = plain(FieldType::Enum, key, std::move(label), std::move(help));
    field.choices = std::move(choices);
    field.byDefault = std::move(byDefault);
    return field;
}

Field labelled(Field field, QStringList choiceLabels)
{
    field.choiceLabels = std::move(choiceLabels);
    return field;
}

Field list(QLatin1StringView key, QString label, QString help, Field item)
{
    Field field = plain(FieldType::List, key, std::move(label), std::move(help));
    field.fields.push_back(std::move(item));
    return field;
}

Field map(QLatin1StringView key, QString label, QString help, Field item)
{
    Field field = list(key, std::move(label), std::move(help), std::move(item));
    field.type = FieldType::Map;
    return field;
}

Field object(QLatin1StringView key, QString label, std::vector<Field> fields, QLatin1StringView ignored)
{
    return {.key = key, .label = std::move(label), .fields = std::move(fields), .ignored = ignored};
}

Field required(Field field)
{
    field.required = true;
    return field;
}

Field permission(Field field)
{
    field.permission = true;
    for (Field &member : field.fields)
        member = permission(std::move(member));
    return field;
}

} // namespace wheelhouse::schema
