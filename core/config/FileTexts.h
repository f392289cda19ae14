#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <algorithm>

namespace wheelhouse {

/// The bytes of files, by absolute path.
using FileTexts = QMap<QString, QByteArray>;

inline bool anyContains(const FileTexts &texts, const QByteArray &part)
{
    return std::ranges::any_of(texts, [&](const QByteArray &text) { return text.contains(part); });
}

} // namespace wheelhouse
