#include "core/policy/shell/Parser.h"

#include "core/policy/Matching.h"
#include "core/policy/shell/CommandReader.h"
#include "core/policy/shell/SyntaxTree.h"

#include <QScopeGuard>

namespace wheelhouse {
namespace {

using CommandLink = SimpleCommand::Link;

// The parser's work grows with the square of the number of pipes and here-documents.
constexpr qsizetype mostCostlyOperators = 4'000;

enum class NodeRole { Word, Ignored, Token, Chain, Group, Loop, Command, Redirect, HereDocument, Test };

NodeRole roleOfType(const QString &type)
{
    static constexpr std::pair<NodeRole, WordList> roles[] = {
        {NodeRole::Ignored, "comment heredoc_start heredoc_body heredoc_end"},
        {NodeRole::Chain, "program list pipeline redirected_statement negated_command do_group elif_clause "
                          "else_clause case_item"},
        {NodeRole::Group, "subshell compound_statement if_statement case_statement"},
        {NodeRole::Loop, "while_statement for_statement c_style_for_statement function_definition"},
        {NodeRole::Command,
         "command declaration_command unset_command variable_assignment variable_assignments"},
        {NodeRole::Redirect, "file_redirect herestring_redirect"},
        {NodeRole::HereDocument, "heredoc_redirect"},
        {NodeRole::Test, "test_command"},
    };
    const auto *found =
        std::ranges::find_if(roles, [&](const auto &role) { return role.second.contains(type); });
    return found == std::end(roles) ? NodeRole::Word : found->first;
}

NodeRole roleOf(TSNode node)
{
    static const auto roles = [] {
        QList<NodeRole> bySymbol;
        for (uint32_t symbol = 0; symbol < ts_language_symbol_count(tree_sitter_bash()); ++symbol)
            bySymbol += roleOfType(QString::fromLatin1(ts_language_symbol_name(tree_sitter_bash(), symbol)));
        return bySymbol;
    }();
    return ts_node_is_named(node) ? roles.value(ts_node_symbol(node)) : NodeRole::Token;
}

bool hasType(TSNode node, QByteArrayView type)
{
    return type == ts_node_type(node);
}

/// Moves a reader through the line in step with the tree, so that no character goes unread.
class TreeWalk
{
public:
    TreeWalk(QStringView line, const SyntaxTree &tree)
        : m_line(line)
        , m_reader(line, m_script, [&tree](qsizetype offset) { return tree.endOfBracketed(offset); })
    {}

    Result<Script> run(TSNode root)
    {
        m_script.unclear = ts_node_has_error(root) || m_line.contains(QChar()) || !m_line.isValidUtf16();
        if (!m_script.unclear && !walk(root))
            return std::unexpected(nestingError());
        catchUp(m_line.size());
        return std::move(m_script);
    }

private:
    struct Level
    {
        TSNode node;
        int nesting = 0;
        bool repeats = false;
    };

    /// Not recursive, since the tree of a chain is as deep as the chain is long.
    bool walk(TSNode root)
    {
        TSTreeCursor cursor = ts_tree_cursor_new(root);
        const auto cleanUp = qScopeGuard([&cursor] { ts_tree_cursor_delete(&cursor); });
        m_levels += {root};
        for (;;) {
            const TSNode node = ts_tree_cursor_current_node(&cursor);
            const NodeRole role = roleOf(node);
            if (visit(node, role) && ts_tree_cursor_goto_first_child(&cursor)) {
                const Level outer = m_levels.last();
                const bool nests = role == NodeRole::Group || role == NodeRole::Loop;
                m_levels += {node, outer.nesting + (nests ? 1 : 0), outer.repeats || role == NodeRole::Loop};
                if (m_levels.last().nesting > deepestNesting)
                    return false;
                continue;
            }
            while (!ts_tree_cursor_goto_next_sibling(&cursor)) {
                if (!ts_tree_cursor_goto_parent(&cursor))
                    return true;
                m_levels.removeLast();
            }
        }
    }

    /// True if the node's children are to be visited.
    bool visit(TSNode node, NodeRole role)
    {
        const qsizetype end = std::min<qsizetype>(ts_node_end_byte(node), m_line.size());
        const qsizetype start = std::min<qsizetype>(ts_node_start_byte(node), end);
        const QStringView text = m_line.sliced(start, end - start);
        if (role == NodeRole::Ignored || role == NodeRole::Chain || role == NodeRole::Group
            || text.trimmed().isEmpty())
            return role != NodeRole::Ignored;
        if (start < m_evaluatedUntil)
            return false;

        catchUp(start);
        if (position() > start && !m_line.sliced(start, position() - start).trimmed().isEmpty()) {
            // A command's redirections are read with it, wherever the tree hangs them.
            m_script.unclear |= role != NodeRole::Redirect && role != NodeRole::HereDocument
                                && !(end <= position() && hasType(parent(), "heredoc_redirect"));
            return role == NodeRole::HereDocument;
        }

        if (role == NodeRole::Loop)
            readLoopHeader(node);
        else if (role == NodeRole::Token)
            readToken(text.trimmed());
        else if (role == NodeRole::Word)
            readLoneWord();
        else if (text.startsWith(u"((") || (role == NodeRole::Test && text.startsWith(u"[[")))
            readEvaluation(end);
        else
            readCommand();
        return role == NodeRole::Loop || role == NodeRole::HereDocument;
    }

    /// Whatever the tree passed over must be space. If it is not, it may be commands.
    void catchUp(qsizetype until)
    {
        while (position() < until) {
            m_reader.skipSpace();
            const qsizetype before = position();
            if (before >= until)
                return;
            m_script.unclear = true;
            readCommand();
            if (position() == before) {
                m_script.commands.removeLast();
                m_reader.cursor().moveTo(before + 1);
            }
        }
    }

    void readCommand()
    {
        SimpleCommand &command = m_reader.readCommand();
        command.link = m_link;
        command.repeats = !m_levels.isEmpty() && m_levels.last().repeats;
        m_link = CommandLink::Sequence;
        m_followsCommand = true;
    }

    void readToken(QStringView token)
    {
        WordReader &cursor = m_reader.cursor();
        const bool isKeyword = cursor.atWord();
        m_script.unclear |= !cursor.take(token) || (isKeyword && cursor.atWord())
                            || (token == u";;" && !hasType(parent(), "case_item"));
        m_script.bashOnly |= token == u"|&" || token.endsWith(u";&");

        const bool pipes = token == u'|' || token == u"|&";
        if (token == u"&&" && m_followsCommand)
            m_link = CommandLink::And;
        else if (pipes && m_followsCommand)
            m_link = CommandLink::Pipe;
        else
            m_link = pipes || token == u"||" || token == u'!' ? CommandLink::Optional : CommandLink::Sequence;
        m_followsCommand = false;
    }

    /// The subject or a pattern of a `case`, or the name of a function.
    void readLoneWord()
    {
        const qsizetype start = position();
        if (std::ranges::any_of(m_reader.cursor().readWord(), &Word::dynamic))
            m_reader.addEvaluation(start);
    }

    void readLoopHeader(TSNode node)
    {
        m_script.definesFunction |= hasType(node, "function_definition");
        if (hasType(node, "for_statement") || hasType(node, "c_style_for_statement")) {
            const TSNode body = ts_node_child_by_field_name(node, "body", 4);
            const QStringView header = m_line.first(ts_node_start_byte(body)).trimmed();
            readEvaluation(header.end() - m_line.begin());
        }
    }

    void readEvaluation(qsizetype end)
    {
        const qsizetype start = position();
        const QStringView text = m_line.sliced(start, end - start);
        m_script.bashOnly |= !text.startsWith(u"for ");
        // Two parentheses that do not close together are two subshells.
        m_script.unclear |= text.startsWith(u"((") && !text.endsWith(u"))");
        m_reader.cursor().scanExpansions(end, true);
        m_reader.addEvaluation(start);
        m_evaluatedUntil = end;
        m_link = CommandLink::Sequence;
        m_followsCommand = false;
    }

    qsizetype position() { return m_reader.cursor().position(); }
    TSNode parent() const { return m_levels.last().node; }

    QStringView m_line;
    Script m_script;
    CommandReader m_reader;
    QList<Level> m_levels;
    qsizetype m_evaluatedUntil = 0;
    CommandLink m_link = CommandLink::Sequence;
    bool m_followsCommand = false;
};

} // namespace

Result<Script> parseScript(QStringView line)
{
    for (const QStringView costly : {QStringView(u"|"), QStringView(u"<<")}) {
        if (line.count(costly) > mostCostlyOperators) {
            return failure(ErrorCode::InvalidRequest,
                           Tr::tr("has more \"%1\" than the limit of %L2; put it in a script file")
                               .arg(costly)
                               .arg(mostCostlyOperators));
        }
    }
    const SyntaxTree tree(line);
    if (!tree.isValid())
        return failure(ErrorCode::InvalidRequest, Tr::tr("too tangled to check; put it in a script file"));
    return TreeWalk(line, tree).run(tree.root());
}

Error nestingError()
{
    return {
        .message =
            Tr::tr("nested deeper than the limit of %1 levels; put it in a script file").arg(deepestNesting)};
}

} // namespace wheelhouse
