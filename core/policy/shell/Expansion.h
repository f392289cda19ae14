#pragma once

#include "core/policy/shell/Syntax.h"

namespace wheelhouse {

/// Adds quoted text to a marked word, in which a backslash makes the next character plain.
void appendPlain(QString &marked, QStringView text);

/// The words that a marked word becomes through brace and tilde expansion.
Words expandWord(const QString &marked);

/// The text between the quotes of `$'…'`, or nothing if it depends on the locale or holds a NUL.
std::optional<QString> decodeAnsiQuote(QStringView body);

/// The text as one literal word of a command line.
QString quoteWord(const QString &text);

} // namespace wheelhouse
