#pragma once

#include "core/base/Redactor.h"
#include "core/tools/commands/TerminalFilter.h"

#include <QFile>
#include <QStringDecoder>

namespace wheelhouse {

/// How much of a command's output is on disk.
struct SavedOutput
{
    QString path;      ///< Empty while there is no file.
    QString shortfall; ///< Why the rest is missing, if it is.
};

/// Turns a command's bytes into plain, redacted text, and saves that once an Excerpt cannot hold it all.
/// It blocks, and serves one thread at a time.
class OutputRecorder
{
public:
    static constexpr qint64 mostSavedBytes = 128 << 20;

    struct Piece
    {
        QString text;
        SavedOutput saved;
    };

    /// Without a `path`, nothing is saved.
    explicit OutputRecorder(Redactor redactor, QString path = {}, qint64 mostBytes = mostSavedBytes);

    /// Holds back what might be the start of a secret. No bytes means the end, which releases it.
    Piece record(const QByteArray &bytes);

private:
    void save(const QString &text);
    bool createFile();

    Redactor m_redactor;
    QStringDecoder m_decode{QStringDecoder::Utf8};
    TerminalFilter m_terminal;
    QString m_undecided;
    QString m_path;
    qint64 m_mostBytes;
    QString m_unsaved;
    std::unique_ptr<QFile> m_file;
    SavedOutput m_saved;
};

} // namespace wheelhouse
