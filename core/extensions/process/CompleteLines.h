#pragma once

#include <QByteArrayList>

namespace wheelhouse {

/// The lines that `bytes` completes. What is left stays in `unfinished`.
inline QByteArrayList completeLines(QByteArray &unfinished, const QByteArray &bytes)
{
    QByteArrayList lines = bytes.split('\n');
    unfinished += lines.takeFirst();
    if (!lines.isEmpty()) {
        QByteArray rest = lines.takeLast();
        lines.prepend(std::exchange(unfinished, std::move(rest)));
    }
    return lines;
}

} // namespace wheelhouse
