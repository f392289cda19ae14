#include "core/config/Field.h"

#include "core/config/Aliases.h"
#include "core/config/ToolNames.h"

#include <algorithm>

namespace wheelhouse {
namespace {

bool isSpellingOf(const Field &field, QStringView name)
{
    return std::ranges::any_of(spellingsOf(field.key), [name](QLatin1StringView spelling) {
        return name.size() == spelling.size() && name.compare(spelling, Qt::CaseInsensitive) == 0;
    });
}

} // namespace

const Field *Field::item() const
{
    return !fields.empty() && fields.back().key.isEmpty() ? &fields.back() : nullptr;
}

const Field *Field::member(const QString &name) const
{
    const auto named =
        std::ranges::find_if(fields, [&](const Field &field) { return isSpellingOf(field, name); });
    if (named != fields.end())
        return &*named;
    return ignores(name) ? nullptr : item();
}

QString Field::spell(const QString &name) const
{
    const Field *field = member(name);
    if (!field)
        return name;
    if (field != item())
        return field->key;
    if (type == FieldType::Object)
        return canonicalToolName(name);
    return isKeyedList() ? name.toLower() : name;
}

bool Field::ignores(QStringView name) const
{
    for (const QLatin1StringView word : ignored.tokenize(QLatin1Char(' '), Qt::SkipEmptyParts)) {
        if (word == name)
            return true;
    }
    return false;
}

bool Field::isKeyedList() const
{
    return type == FieldType::Map && !aliasOf(key, AliasKind::KeyedList).isEmpty();
}

QLatin1StringView Field::wrapperKey() const
{
    return aliasOf(key, AliasKind::Wrapper);
}

} // namespace wheelhouse
