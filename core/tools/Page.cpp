#include "core/tools/Page.h"

#include "core/base/Text.h"
#include "core/tools/Refusal.h"

#include <QIODevice>
#include <QStringDecoder>

namespace wheelhouse {
namespace {

constexpr qsizetype longestPage = 50'000;
constexpr qint64 pageReadBytes = 16 << 10;
constexpr qint64 deepestPageBytes = 256 << 20;

/// Moves `text` past at most `count` line feeds, and says how many there were.
qint64 passLines(QStringView &text, qint64 count)
{
    qint64 passed = 0;
    for (; passed < count; ++passed) {
        const qsizetype end = text.indexOf(u'\n');
        if (end < 0)
            break;
        text = text.sliced(end + 1);
    }
    return passed;
}

/// The text from the first wanted line on: all of it, or more than a page.
Result<QString> textFromOffset(QIODevice &source, const PageRequest &request)
{
    QStringDecoder decode(request.encoding);
    QByteArray bytes(pageReadBytes, Qt::Uninitialized);
    QString text;
    qint64 skipped = 0;
    bool insideLine = false;
    for (qint64 total = 0; text.size() <= longestPage;) {
        if (request.stop.stop_requested())
            return refusal(u"Stopped."_s);
        if (total > deepestPageBytes) {
            return refusal(u"That offset is more than %1 MiB into %2. Use exec with tail or sed."_s.arg(
                QString::number(deepestPageBytes >> 20), request.subject));
        }
        const qint64 size = source.read(bytes.data(), bytes.size());
        if (size < 0)
            return refusal(u"Cannot read %1: %2."_s.arg(request.subject, source.errorString()));
        if (size == 0)
            break;

        const QString piece = decode(QByteArrayView(bytes).first(size));
        if (total == 0 && piece.contains(QChar::Null)) {
            return refusal(
                u"%1 is a binary file of %2 bytes, not text. Use exec with a program that reads it. "
                "If it is UTF-16 text, set encoding to \"utf-16\"."_s.arg(request.subject,
                                                                          QString::number(source.size())));
        }
        total += size;
        QStringView rest = piece;
        skipped += passLines(rest, request.skippedLines - skipped);
        insideLine = !rest.isEmpty();
        if (skipped == request.skippedLines)
            text += rest;
    }
    if (text.isEmpty() && request.skippedLines > 0) {
        return refusal(u"%1 has only %2 lines. Use a smaller offset."_s.arg(
            request.subject, QString::number(skipped + (insideLine ? 1 : 0))));
    }
    return text;
}

} // namespace

Result<QString> readPage(QIODevice &source, const PageRequest &request)
{
    Result<QString> text = textFromOffset(source, request);
    if (!text)
        return text;

    const QStringView window = textHead(*text, longestPage);
    QStringView rest = window;
    const qint64 lines = passLines(rest, request.lines);
    if (window.size() == text->size() && (lines < request.lines || rest.isEmpty()))
        return request.redactor.redact(*text);

    const qint64 last = request.skippedLines + std::max<qint64>(lines, 1);
    QString page = request.redactor.redact(window.chopped(lines > 0 ? rest.size() : 0).toString());
    page.chop(request.redactor.undecidedTail(page));
    const QString shown = lines > 0 ? u"Lines %1 to %2."_s.arg(request.skippedLines + 1).arg(last)
                                    : u"Line %1 is cut after %2 characters."_s.arg(last).arg(longestPage);
    return withNote(page, u"%1 To read on, use offset %2."_s.arg(shown).arg(last + request.firstOffset));
}

QString withNote(QString text, const QString &note)
{
    if (!text.isEmpty() && !text.endsWith(u'\n'))
        text += u'\n';
    return text + u'[' + note + u']';
}

} // namespace wheelhouse
