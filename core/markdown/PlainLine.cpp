#include "core/markdown/PlainLine.h"

#include "core/base/Text.h"
#include "core/markdown/NodeWalk.h"
#include "core/markdown/ParseMarkdown.h"

namespace wheelhouse {

QString plainLineOf(const QString &markdown)
{
    constexpr qsizetype mostRead = 4'000;
    const std::unique_ptr<cmark_node, void (*)(cmark_node *)> root(
        parseMarkdown(textHead(markdown, mostRead).toUtf8()), cmark_node_free);
    QByteArray line;
    for (NodeWalk walk(root.get()); walk.next();) {
        const cmark_node_type type = cmark_node_get_type(walk.node());
        const bool isBlock = (type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK;
        if (isBlock || type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK)
            line += ' ';
        if (type == CMARK_NODE_ITEM && walk.entering())
            line += "•";
        line += cmark_node_get_literal(walk.node());
    }
    return QString::fromUtf8(line).simplified();
}

} // namespace wheelhouse
