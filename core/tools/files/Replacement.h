#pragma once

#include "core/tools/files/FileChange.h"

namespace wheelhouse {

struct Replacement
{
    QByteArray oldText; ///< Not empty.
    QByteArray newText;
    bool everywhere = false;
};

/// Finds each `oldText` in the bytes as they were, and replaces it. LF and CRLF match each other, and new
/// lines get the ending of the line that they land in. Every other byte stays.
Result<QByteArray> applyReplacements(const JudgedPath &path, const QByteArray &bytes,
                                     const QList<Replacement> &replacements);

} // namespace wheelhouse
