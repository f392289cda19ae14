#pragma once

#include "core/base/Strings.h"

#include <array>
#include <optional>
#include <utility>

namespace wheelhouse {

/// An enum with a spelling in files and on the wire. `enumNames(E)`, declared beside the enum,
/// lists the spellings in the enumerators' order.
template<typename E>
concept NamedEnum = requires(E value) { enumNames(value); };

template<NamedEnum E>
constexpr QLatin1StringView nameOf(E value)
{
    return enumNames(value).at(std::to_underlying(value));
}

template<NamedEnum E>
std::optional<E> fromName(QStringView name)
{
    constexpr auto names = enumNames(E{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name.compare(names[index], Qt::CaseInsensitive) == 0)
            return static_cast<E>(index);
    }
    return std::nullopt;
}

} // namespace wheelhouse
