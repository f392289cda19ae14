#pragma once

#include <QStringList>

struct cmark_node;

namespace wheelhouse {

/// The content of a paragraph, heading or table cell as rich text. It holds only the tags b, i, s,
/// code, a, span and br, and no colours. Long content comes in several well-formed pieces, each
/// cheap to lay out. There is always at least one.
QStringList inlineMarkup(cmark_node *parent);

/// The same for text that means nothing but itself.
QStringList literalMarkup(QStringView text);

} // namespace wheelhouse
