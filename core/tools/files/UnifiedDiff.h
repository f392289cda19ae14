#pragma once

#include <QByteArray>

namespace wheelhouse {

struct UnifiedDiff
{
    QByteArray hunks; ///< Without the two lines that name the files.
    qsizetype added = 0;
    qsizetype removed = 0;
};

/// Always right, and minimal unless finding that out would take long.
UnifiedDiff unifiedDiff(const QByteArray &before, const QByteArray &after);

} // namespace wheelhouse
