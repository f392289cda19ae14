#include "app/desktop/markdown/TextPieces.h"

#include "core/base/Text.h"

namespace wheelhouse {

QStringView firstPiece(QStringView text)
{
    constexpr qsizetype mostCharacters = 3'000;
    constexpr int mostLines = 40;

    const QStringView head = textHead(text, mostCharacters);
    qsizetype end = 0;
    for (int line = 0; line < mostLines; ++line) {
        const qsizetype lineFeed = head.indexOf(u'\n', end);
        if (lineFeed < 0)
            return head.size() == text.size() || end == 0 ? head : head.first(end);
        end = lineFeed + 1;
    }
    return head.first(end);
}

QStringList textPieces(QStringView text)
{
    QStringList pieces;
    do {
        pieces.append(firstPiece(text).toString());
        text = text.sliced(pieces.last().size());
    } while (!text.isEmpty());
    return pieces;
}

} // namespace wheelhouse
