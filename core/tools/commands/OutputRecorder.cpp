#include "core/tools/commands/OutputRecorder.h"

#include "core/base/Strings.h"
#include "core/tools/commands/Excerpt.h"

#include <QDir>
#include <QLocale>

namespace wheelhouse {

OutputRecorder::OutputRecorder(Redactor redactor, QString path, qint64 mostBytes)
    : m_redactor(std::move(redactor))
    , m_path(std::move(path))
    , m_mostBytes(mostBytes)
{}

OutputRecorder::Piece OutputRecorder::record(const QByteArray &bytes)
{
    // Escapes go first, since one in the middle of a secret would hide it.
    QString text = m_undecided + m_terminal.filter(m_decode(bytes));
    m_undecided.clear();
    text = m_redactor.redact(std::move(text));
    if (!bytes.isEmpty()) {
        m_undecided = text.last(m_redactor.undecidedTail(text));
        text.chop(m_undecided.size());
    }
    if (!m_path.isEmpty() && m_saved.shortfall.isEmpty())
        save(text);
    if (bytes.isEmpty())
        m_file.reset();
    return {text, m_saved};
}

void OutputRecorder::save(const QString &text)
{
    m_unsaved += text;
    if (!m_file && m_unsaved.size() <= Excerpt::longestWhole)
        return;

    const QByteArray bytes = std::exchange(m_unsaved, {}).toUtf8();
    if (!m_file && !createFile()) {
        m_saved.shortfall = m_file->errorString();
        return;
    }
    const qint64 fitting = std::min<qint64>(bytes.size(), m_mostBytes - m_file->pos());
    if (m_file->write(bytes.constData(), fitting) != fitting)
        m_saved.shortfall = m_file->errorString();
    else if (fitting < bytes.size())
        m_saved.shortfall = "the limit is "_L1 + QLocale::c().formattedDataSize(m_mostBytes, 0);
}

bool OutputRecorder::createFile()
{
    QDir().mkpath(QFileInfo(m_path).path());
    m_file = std::make_unique<QFile>(m_path);
    if (!m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        return false;
    m_saved.path = m_path;
    return true;
}

} // namespace wheelhouse
