#include "app/desktop/markdown/MarkdownDocument.h"

#include "app/desktop/markdown/BlockCollector.h"
#include "app/desktop/markdown/NodeWalk.h"

#include <QMutex>

#include <cmark-gfm-core-extensions.h>

namespace wheelhouse {

namespace {

/// cmark pads short rows to the header's width, so a little text could ask for billions of cells.
bool tablesAreAffordable(const QByteArray &text)
{
    constexpr qsizetype mostCells = 1'000'000;
    qsizetype cells = 0;
    qsizetype widest = 0;
    qsizetype bars = 0;
    qsizetype lineLength = 0;
    for (const char byte : text) {
        if (byte == '\n' && lineLength == 0)
            widest = 0;
        if (byte == '\n' || byte == '\r') {
            cells += widest;
            bars = 0;
        } else if (byte == '|') {
            widest = std::max(widest, ++bars);
        }
        lineLength = byte == '\n' ? 0 : lineLength + (byte == '\r' ? 0 : 1);
    }
    return cells <= mostCells;
}

cmark_node *parseTree(const QByteArray &text)
{
    // cmark-gfm switches its extensions' characters on and off in a global table while it parses.
    static QMutex parsing;
    const QMutexLocker lock(&parsing);

    cmark_gfm_core_extensions_ensure_registered();
    // With a single tilde, two paths such as ~/a and ~/b could strike out what lies between them.
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser *)> parser(
        cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
    if (tablesAreAffordable(text))
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    for (const char *name : {"strikethrough", "autolink", "tasklist"})
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    cmark_parser_feed(parser.get(), text.constData(), text.size());
    return cmark_parser_finish(parser.get());
}

/// Where each line that has its line ending starts. cmark ends lines at LF, CR and CRLF.
QList<qsizetype> finishedLineStarts(QStringView text)
{
    QList<qsizetype> starts;
    for (qsizetype start = 0, index = 0; index < text.size(); ++index) {
        if (text[index] == u'\n' || (text[index] == u'\r' && !text.sliced(index + 1).startsWith(u'\n')))
            starts.append(std::exchange(start, index + 1));
    }
    return starts;
}

} // namespace

MarkdownDocument::MarkdownDocument(QString text, std::optional<int> itemNumber)
    : m_text(std::move(text))
    , m_root(parseTree(m_text.toUtf8()), cmark_node_free)
{
    if (itemNumber)
        cmark_node_set_list_start(cmark_node_first_child(m_root.get()), *itemNumber);
}

QList<MarkdownBlock> MarkdownDocument::blocks() const
{
    return collectBlocks(m_root.get());
}

std::optional<MarkdownDocument::Seam> MarkdownDocument::lastSeam() const
{
    // Once the first line of a top-level block or list item is whole, all before it is closed.
    const QList<qsizetype> starts = finishedLineStarts(m_text);
    std::optional<Seam> seam;
    const auto consider = [&](cmark_node *node, std::optional<int> itemNumber) {
        const int line = cmark_node_get_start_line(node);
        if (line > 1 && line <= starts.size() && m_text[starts[line - 1]] != QChar::ByteOrderMark)
            seam = Seam{starts[line - 1], itemNumber};
    };
    for (cmark_node *block : childrenOf(m_root.get())) {
        consider(block, std::nullopt);
        if (cmark_node_get_type(block) != CMARK_NODE_LIST)
            continue;
        const bool numbered = cmark_node_get_list_type(block) == CMARK_ORDERED_LIST;
        int number = cmark_node_get_list_start(block);
        for (cmark_node *item : childrenOf(block))
            consider(item, numbered ? std::optional(number++) : std::nullopt);
    }
    return seam;
}

} // namespace wheelhouse
