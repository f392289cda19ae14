#include "core/policy/shell/SyntaxTree.h"

#include "core/policy/Matching.h"

namespace wheelhouse {
namespace {

// Recovering from syntax errors can take time out of all proportion to the line.
constexpr uint64_t longestParseMicroseconds = 2'000'000;

// The grammar reads some text again and again. Counting that stops it early, and alike on every computer.
constexpr qsizetype mostCharactersRead = 20'000'000;
constexpr qsizetype charactersAtOnce = 128;

struct MeteredText
{
    QByteArrayView text;
    qsizetype left = mostCharactersRead;

    /// The text seems to end once the allowance is spent.
    static const char *read(void *payload, uint32_t offset, TSPoint /*position*/, uint32_t *length)
    {
        auto &self = *static_cast<MeteredText *>(payload);
        const QByteArrayView rest = self.text.sliced(std::min<qsizetype>(offset, self.text.size()));
        *length = self.left > 0 ? std::min(rest.size(), charactersAtOnce) : 0;
        self.left -= *length;
        return rest.data();
    }
};

constexpr WordList bracketedTypes =
    "command_substitution process_substitution expansion arithmetic_expansion array";

TSParser *threadParser()
{
    thread_local const auto parser = [] {
        std::unique_ptr<TSParser, decltype(&ts_parser_delete)> made(ts_parser_new(), ts_parser_delete);
        ts_parser_set_language(made.get(), tree_sitter_bash());
        ts_parser_set_timeout_micros(made.get(), longestParseMicroseconds);
        return made;
    }();
    return parser.get();
}

/// Bash takes every other character as a letter, where the grammar would see a blank in some.
char asciiStandIn(QChar character)
{
    const char16_t code = character.unicode();
    return (code >= u' ' && code <= u'~') || code == u'\n' || code == u'\t' ? static_cast<char>(code) : '_';
}

} // namespace

SyntaxTree::SyntaxTree(QStringView line)
    : m_line(line)
{
    QByteArray ascii(line.size() + 1, '\n');
    std::ranges::transform(line, ascii.begin(), asciiStandIn);
    // The grammar would join a line that starts with an escaped letter to the one before it.
    for (qsizetype at = 0; (at = ascii.indexOf("\n\\", at) + 1) > 0;) {
        if (QChar::isLetterOrNumber(static_cast<char32_t>(ascii[at + 1])) || ascii[at + 1] == '/')
            ascii[at] = '_';
    }
    MeteredText input{ascii};
    m_tree.reset(ts_parser_parse(threadParser(), nullptr, {&input, MeteredText::read, TSInputEncodingUTF8}));
    if (input.left <= 0)
        m_tree.reset();
    if (!m_tree)
        ts_parser_reset(threadParser());
}

qsizetype SyntaxTree::endOfBracketed(qsizetype offset) const
{
    const qsizetype openerEnd = offset + (m_line[offset] == u'(' ? 1 : 2);
    const TSNode node = ts_node_named_descendant_for_byte_range(root(), offset, openerEnd);
    const qsizetype start = ts_node_start_byte(node);
    const qsizetype end = ts_node_end_byte(node);
    // Inside quotes, the grammar counts the blanks before an expansion as part of it.
    const bool fits = start <= offset && end > openerEnd && end <= m_line.size()
                      && m_line.sliced(start, offset - start).trimmed().isEmpty();
    return fits && bracketedTypes.contains(QString::fromLatin1(ts_node_type(node))) ? end : -1;
}

} // namespace wheelhouse
