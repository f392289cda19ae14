#include "core/tools/commands/Excerpt.h"

#include "core/base/Strings.h"
#include "core/base/Text.h"
#include "core/tools/Page.h"

namespace wheelhouse {

void Excerpt::append(QStringView text)
{
    if (m_head.size() == m_length)
        m_head += textHead(text, headLength - m_head.size());
    m_length += text.size();
    // Trimming only now and then keeps many small pieces cheap.
    m_tail += textTail(text, longestWhole + 1);
    if (m_tail.size() > 2 * longestWhole)
        m_tail = textTail(m_tail, longestWhole).toString();
}

QString Excerpt::text() const
{
    if (isWhole())
        return m_tail;
    const QString end = tail();
    return withNote(m_head, u"… %1 characters left out …"_s.arg(m_length - m_head.size() - end.size()))
           + u'\n' + end;
}

QString Excerpt::tail() const
{
    return textTail(m_tail, tailLength).toString();
}

} // namespace wheelhouse
