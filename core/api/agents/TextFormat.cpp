#include "core/api/agents/TextFormat.h"

#include "core/base/Strings.h"

#include <QStringConverter>

#include <algorithm>

namespace wheelhouse {
namespace {

QStringConverter::Encoding markedEncoding(const QByteArray &bytes)
{
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

QString decodedWithMark(const QByteArray &bytes)
{
    return QStringDecoder(markedEncoding(bytes), QStringConverter::Flag::ConvertInitialBom)(bytes);
}

QString withLineFeeds(QString text)
{
    return text.replace("\r\n"_L1, "\n"_L1);
}

/// Each with its line end.
QStringList linesWithEnds(const QString &text)
{
    QStringList lines = text.split(u'\n');
    for (qsizetype index = 0; index + 1 < lines.size(); ++index)
        lines[index] += u'\n';
    return lines;
}

/// The lines before and after the change stay as they were. The others get the more common end.
QString withLineEndsOf(const QString &original, const QString &edited)
{
    const QStringList before = linesWithEnds(original);
    QStringList lines = linesWithEnds(withLineFeeds(edited));
    const auto same = [](const QString &line, const QString &old) { return line == withLineFeeds(old); };
    const auto [first, oldFirst] =
        std::mismatch(lines.begin(), lines.end(), before.begin(), before.end(), same);
    const auto [last, oldLast] = std::mismatch(lines.rbegin(), std::reverse_iterator(first), before.rbegin(),
                                               std::reverse_iterator(oldFirst), same);
    std::copy(before.begin(), oldFirst, lines.begin());
    std::copy(before.rbegin(), oldLast, lines.rbegin());
    if (2 * original.count("\r\n"_L1) > original.count(u'\n'))
        std::for_each(first, last.base(), [](QString &line) { line.replace(u'\n', "\r\n"_L1); });
    return lines.join(QString());
}

} // namespace

std::optional<QString> editableText(const QByteArray &bytes)
{
    const QString text = decodedWithMark(bytes);
    if (QByteArray(QStringEncoder(markedEncoding(bytes))(text)) != bytes)
        return std::nullopt;
    return withLineFeeds(text.sliced(text.startsWith(QChar::ByteOrderMark) ? 1 : 0));
}

QByteArray encodedLike(const QByteArray &original, const QString &edited)
{
    const QString text = decodedWithMark(original);
    const qsizetype mark = text.startsWith(QChar::ByteOrderMark) ? 1 : 0;
    const QString whole = text.first(mark) + withLineEndsOf(text.sliced(mark), edited);
    return QStringEncoder(markedEncoding(original))(whole);
}

} // namespace wheelhouse
