#include "app/desktop/approvals/ShellTokens.h"

#include "core/base/Text.h"
#include "core/policy/shell/SyntaxTree.h"

namespace wheelhouse {

namespace {

/// The window's thread does the parsing, so a longer line stays plain.
constexpr qsizetype longestParsedLine = 8'000;

std::optional<ShellToken::Kind> tokenKindOf(TSNode node)
{
    using enum ShellToken::Kind;
    static const QHash<QByteArray, ShellToken::Kind> kinds{
        {"command_name", Program}, {"string", Quoted},           {"raw_string", Quoted},
        {"ansi_c_string", Quoted}, {"heredoc_body", Quoted},     {"simple_expansion", Expansion},
        {"expansion", Expansion},  {"variable_name", Expansion}, {"file_descriptor", Operator},
        {"comment", Comment},
    };
    const QByteArray type = ts_node_type(node);
    if (!ts_node_is_named(node))
        return type == "\"" || type == "$" ? std::nullopt : std::optional(Operator);
    return kinds.contains(type) ? std::optional(kinds[type]) : std::nullopt;
}

QList<ShellToken> syntaxTokens(QStringView line)
{
    const SyntaxTree tree(line);
    if (!tree.isValid())
        return {};

    QList<ShellToken> tokens;
    TSTreeCursor cursor = ts_tree_cursor_new(tree.root());
    for (bool more = true; more;) {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        const qsizetype end = std::min<qsizetype>(ts_node_end_byte(node), line.size());
        if (const auto kind = tokenKindOf(node); kind && ts_node_start_byte(node) < end)
            tokens.append({ts_node_start_byte(node), end, *kind});
        if (ts_tree_cursor_goto_first_child(&cursor))
            continue;
        while (more && !ts_tree_cursor_goto_next_sibling(&cursor))
            more = ts_tree_cursor_goto_parent(&cursor);
    }
    ts_tree_cursor_delete(&cursor);
    return tokens;
}

} // namespace

QList<ShellToken> shellTokens(QStringView line)
{
    if (line.size() > longestParsedLine)
        return {};

    // To the shell a hidden character is a letter, so letters hold the place of its code.
    QString standIn;
    QList<ShellToken> hidden;
    for (const char32_t code : line.toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        const QString shown = revealHidden(character);
        if (shown != character)
            hidden.append({standIn.size(), standIn.size() + shown.size(), ShellToken::Kind::Hidden});
        standIn += shown == character ? character : QString(shown.size(), u'_');
    }
    return syntaxTokens(standIn) + hidden;
}

} // namespace wheelhouse
