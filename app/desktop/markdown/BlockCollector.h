#pragma once

#include "app/desktop/markdown/MarkdownBlock.h"

struct cmark_node;

namespace wheelhouse {

/// Flattens a cmark tree. Nesting past 8 levels is drawn as level 8, and a table shows its first
/// 32 columns.
QList<MarkdownBlock> collectBlocks(cmark_node *root);

} // namespace wheelhouse
