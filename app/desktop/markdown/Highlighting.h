#pragma once

#include <QFuture>
#include <QString>

namespace wheelhouse {

struct CodeExcerpt
{
    QString code;
    QString language; ///< A name or a file extension, as written after a fence.
    QString before;   ///< What precedes `code`, which may have opened a comment or a string.
    bool dark = false;

    bool operator==(const CodeExcerpt &) const = default;
};

/// Code as rich text without colours. It takes the same room as when highlighted.
QString plainCodeMarkup(const QString &code);

/// Code as coloured rich text; an unknown language stays plain. The work, and the loading of a
/// language at its first use, happen on another thread.
QFuture<QString> highlightCode(const CodeExcerpt &excerpt);

} // namespace wheelhouse
