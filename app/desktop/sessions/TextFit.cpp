#include "app/desktop/sessions/TextFit.h"

#include "app/desktop/markdown/TextPieces.h"
#include "core/base/Text.h"

#include <numeric>

namespace wheelhouse {

QString TextFit::head(const QString &text, int pieces)
{
    qsizetype length = 0;
    for (int piece = 0; piece < pieces; ++piece)
        length += firstPiece(QStringView(text).sliced(length)).size();
    return text.first(length);
}

QString TextFit::firstLine(const QString &text)
{
    return oneLine(firstPiece(text), 200);
}

QList<int> TextFit::columnWidths(const QList<int> &lengths, int width)
{
    constexpr int characterWidth = 8;
    constexpr int padding = 26;
    constexpr int narrowestShare = 90;

    QList<int> widths;
    for (const int length : lengths)
        widths.append(std::min(length, width) * characterWidth + padding);

    QList<int> ascending = widths;
    std::ranges::sort(ascending);
    int left = width;
    int share = width;
    for (qsizetype column = 0; column < ascending.size(); ++column) {
        share = left / (ascending.size() - column);
        if (ascending[column] > share)
            break;
        left -= ascending[column];
    }
    for (int &column : widths)
        column = std::min(column, std::max(share, narrowestShare));

    if (const int total = std::reduce(widths.begin(), widths.end()); total < width) {
        for (int &column : widths)
            column = column * width / total;
    }
    return widths;
}

} // namespace wheelhouse
