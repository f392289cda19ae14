#pragma once

#include "core/config/Json5.h"

namespace wheelhouse {

/// Writes new JSON5 text in the manner of the text around it.
struct Json5Writer
{
    QByteArray lineEnd = "\n"; ///< Empty keeps everything on one line.
    QByteArray indentStep = "  ";
    QByteArray indent; ///< Of the line on which the text starts.
    char quote = '"';
    bool bareKeys = false;
    bool trailingCommas = false;

    QByteArray value(const Json5Node &node) const;
    /// The value, after its key if `holder` is an object.
    QByteArray entry(const Json5Node &holder, const Json5Node &node) const;
    /// The same writer, one level further in.
    Json5Writer nested() const;
};

} // namespace wheelhouse
