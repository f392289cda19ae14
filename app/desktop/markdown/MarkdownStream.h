#pragma once

#include "app/desktop/markdown/MarkdownBlock.h"

#include <optional>

namespace wheelhouse {

/// Parses Markdown as it arrives, at a cost that is linear in its length: finished blocks are
/// frozen, and only the open tail is parsed again.
///
/// The blocks are those of the text so far, except that a link defined by reference in another
/// block stays text, and that a tail past 8,000 characters may lag by a 64th of its length.
class MarkdownStream
{
public:
    /// `blocks` take the place of all blocks from `first` on.
    struct Update
    {
        qsizetype first = 0;
        QList<MarkdownBlock> blocks;
    };

    std::optional<Update> append(QStringView text);

private:
    QString m_tail;
    std::optional<int> m_itemNumber;
    qsizetype m_frozenBlocks = 0;
    qsizetype m_unparsed = 0;
};

} // namespace wheelhouse
