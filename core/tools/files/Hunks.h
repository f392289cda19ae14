#pragma once

#include "core/tools/files/Patch.h"

namespace wheelhouse {

/// Applies the hunks in order, each where its old lines are. Matching overlooks a BOM, line endings and, if
/// it must, white space at the ends of lines; lines that are not changed keep their bytes all the same.
Result<QByteArray> applyHunks(const QString &fileName, const QByteArray &bytes, const QList<Hunk> &hunks);

} // namespace wheelhouse
