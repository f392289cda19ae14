#pragma once

#include "app/desktop/markdown/MarkdownBlock.h"

#include <memory>
#include <optional>

struct cmark_node;

namespace wheelhouse {

/// GitHub-flavoured Markdown, parsed. Tables of more than a million cells stay text.
class MarkdownDocument
{
public:
    /// A place from which the rest of the text parses as it does within the whole.
    struct Seam
    {
        qsizetype offset = 0;
        std::optional<int> itemNumber; ///< Set where the seam lies between items of a numbered list.
    };

    /// `itemNumber` is that of the seam at which `text` starts.
    explicit MarkdownDocument(QString text, std::optional<int> itemNumber = {});

    QList<MarkdownBlock> blocks() const;

    /// The last seam that no further text can undo.
    std::optional<Seam> lastSeam() const;

private:
    QString m_text;
    std::unique_ptr<cmark_node, void (*)(cmark_node *)> m_root;
};

} // namespace wheelhouse
