#include "app/desktop/markdown/MarkdownStream.h"

#include "app/desktop/markdown/MarkdownDocument.h"

namespace wheelhouse {

namespace {

constexpr qsizetype longestEagerTail = 8'000;
constexpr qsizetype mostParsedPerCharacter = 64;

} // namespace

std::optional<MarkdownStream::Update> MarkdownStream::append(QStringView text)
{
    m_tail += text;
    m_unparsed += text.size();
    if (m_tail.size() > longestEagerTail && m_unparsed * mostParsedPerCharacter < m_tail.size())
        return std::nullopt;
    m_unparsed = 0;

    const MarkdownDocument document(m_tail, m_itemNumber);
    Update update{m_frozenBlocks, document.blocks()};
    if (const auto seam = document.lastSeam()) {
        m_frozenBlocks += MarkdownDocument(m_tail.first(seam->offset)).blocks().size();
        m_tail = m_tail.sliced(seam->offset);
        m_itemNumber = seam->itemNumber;
    }
    return update;
}

} // namespace wheelhouse
