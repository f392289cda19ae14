#pragma once

#include <QStringList>

namespace wheelhouse {

/// One leaf of a Markdown document. Lists and quotes are not blocks but margins of the leaves
/// inside them, so that a document of any shape is a flat list. Each block is cheap to lay out:
/// a table is a block for each row, and long text or code is several.
struct MarkdownBlock
{
    enum class Kind { Paragraph, Heading, Code, TableRow, Rule };

    static constexpr QLatin1StringView quoteMargin{">"};
    static constexpr QLatin1StringView continuedQuoteMargin{"|"};
    static constexpr QLatin1StringView bulletMargin{"-"};
    static constexpr QLatin1StringView openTaskMargin{"[ ]"};
    static constexpr QLatin1StringView doneTaskMargin{"[x]"};

    Kind kind = Kind::Paragraph;
    /// What stands to the left, outermost first: one of the margins above, a number such as "3.",
    /// or an empty string for a list item that has shown its marker already.
    QStringList margins;
    QString text;             ///< Our own markup for a paragraph or heading; plain text for code.
    bool opens = true;        ///< False where it continues the block before it.
    bool closes = true;       ///< False where the next block continues it.
    QString language;         ///< Of code.
    int level = 0;            ///< Of a heading, from 1.
    QStringList cells;        ///< Of a table row: markup. The row that opens a table is its header.
    QList<int> alignments;    ///< A Qt::AlignmentFlag for each cell.
    QList<int> columnLengths; ///< About how many characters each column of the table needs.

    bool operator==(const MarkdownBlock &) const = default;
};

} // namespace wheelhouse
