#pragma once

#include "core/base/Text.h"

namespace wheelhouse {

/// The newest part of a running program's output, bounded however much it prints.
inline QString appendOutput(const QString &earlier, const QString &more)
{
    constexpr qsizetype kept = 64 * 1024;
    return textTail(earlier + more, kept).toString();
}

} // namespace wheelhouse
