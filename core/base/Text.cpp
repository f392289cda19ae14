#include "core/base/Text.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace wheelhouse {
namespace {

bool isLayoutControl(char32_t character)
{
    return character == U'\n' || character == U'\t';
}

bool isHidden(char32_t character)
{
    switch (QChar::category(character)) {
    case QChar::Other_Control:
        return !isLayoutControl(character);
    case QChar::Separator_Space:
        return character != U' ';
    case QChar::Other_Format:
    case QChar::Separator_Line:
    case QChar::Separator_Paragraph:
        return true;
    default:
        // Letters and marks that Unicode tells fonts to leave blank: fillers and variation selectors.
        return std::u32string_view(U"\u034F\u115F\u1160\u17B4\u17B5\u2800\u3164\uFFA0").contains(character)
               || (character >= 0xFE00 && character <= 0xFE0F)
               || (character >= 0xE0000 && character <= 0xE0FFF);
    }
}

qsizetype editDistance(QStringView from, QStringView to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (letter.toLower() == to[column - 1].toLower() ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QStringView textHead(QStringView text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    return text.first(length > 0 && text[length].isLowSurrogate() ? length - 1 : length);
}

QStringView textTail(QStringView text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    const QStringView tail = text.last(length);
    return !tail.isEmpty() && tail.front().isLowSurrogate() ? tail.sliced(1) : tail;
}

QString oneLine(QStringView text, qsizetype length)
{
    const QString line = text.toString().simplified();
    return line.size() <= length ? line : textHead(line, length - 1).toString() + u'…';
}

QString revealHidden(QStringView text)
{
    QString shown;
    shown.reserve(text.size());
    for (const char32_t character : text.toUcs4()) {
        if (isHidden(character))
            shown += QString::asprintf("<U+%04X>", static_cast<uint>(character));
        else
            shown += QStringView(QChar::fromUcs4(character));
    }
    return shown;
}

QString withoutControls(QString text)
{
    text.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control && !isLayoutControl(character.unicode());
    });
    return text;
}

QString nearestName(const QString &word, const QStringList &candidates)
{
    QString nearest;
    qsizetype toBeat = std::max<qsizetype>(2, word.size() / 3) + 1;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) >= toBeat)
            continue;
        if (const qsizetype distance = editDistance(word, candidate); distance < toBeat) {
            toBeat = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace wheelhouse
