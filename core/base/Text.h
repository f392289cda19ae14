#pragma once

#include <QStringList>

namespace wheelhouse {

/// At most `length` UTF-16 units from the start, never splitting a surrogate pair.
QStringView textHead(QStringView text, qsizetype length);
/// The same from the end.
QStringView textTail(QStringView text, qsizetype length);

/// The text on one line, cut to `length` with an ellipsis.
QString oneLine(QStringView text, qsizetype length);

/// Spells out control, invisible and direction-changing characters as `<U+202E>`, so that what a
/// person approves is what runs. Line feeds and tabs stay.
QString revealHidden(QStringView text);

/// Drops the control characters through which text could drive a terminal. Line feeds and tabs stay.
QString withoutControls(QString text);

/// The candidate that `word` is most likely a misspelling of, or an empty string.
QString nearestName(const QString &word, const QStringList &candidates);

} // namespace wheelhouse
