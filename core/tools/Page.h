#pragma once

#include "core/base/Redactor.h"
#include "core/base/Result.h"

#include <QStringConverter>

#include <stop_token>

class QIODevice;

namespace wheelhouse {

struct PageRequest
{
    static constexpr int usualLines = 2'000;

    QString subject; ///< What errors call the text.
    qint64 skippedLines = 0;
    int lines = usualLines;
    int firstOffset = 1; ///< The `offset` that means the first line to the calling tool.
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    Redactor redactor;
    std::stop_token stop;
};

/// Some lines of a text of any size, and a note on how to read on. Blocks, in bounded memory.
Result<QString> readPage(QIODevice &source, const PageRequest &request);

/// The text with a remark of ours after it, in brackets on a line of its own.
QString withNote(QString text, const QString &note);

} // namespace wheelhouse
