#pragma once

#include "core/base/EnumNames.h"

#include <QStringList>

namespace wheelhouse {

/// All spellings of an enum, for a choice among them.
template<NamedEnum E>
QStringList namesOf()
{
    constexpr auto names = enumNames(E{});
    return {names.begin(), names.end()};
}

} // namespace wheelhouse
