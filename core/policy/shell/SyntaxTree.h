#pragma once

#include <QStringView>

#include <tree_sitter/api.h>

#include <memory>

extern "C" const TSLanguage *tree_sitter_bash();

namespace wheelhouse {

/// tree-sitter's reading of a line. Its byte offsets are the line's own indices.
class SyntaxTree
{
public:
    explicit SyntaxTree(QStringView line);

    /// False if the parser gave up on the line.
    bool isValid() const { return m_tree != nullptr; }
    TSNode root() const { return ts_tree_root_node(m_tree.get()); }

    /// The end of the substitution, expansion or array that opens at the offset, or -1.
    qsizetype endOfBracketed(qsizetype offset) const;

private:
    QStringView m_line;
    std::unique_ptr<TSTree, decltype(&ts_tree_delete)> m_tree{nullptr, ts_tree_delete};
};

} // namespace wheelhouse
