#include "core/providers/ThinkTags.h"

namespace wheelhouse {

namespace {

constexpr QStringView openingTag = u"<think>";
constexpr QStringView closingTag = u"</think>";
constexpr qsizetype mostLeadingSpace = 16;

qsizetype leadingSpace(QStringView text)
{
    return std::ranges::find_if_not(text, [](QChar character) { return character.isSpace(); }) - text.begin();
}

} // namespace

void ThinkTags::feed(const QString &piece, Message &message)
{
    m_held += piece;
    if (m_place == Place::Start) {
        const qsizetype space = std::min(leadingSpace(m_held), mostLeadingSpace);
        const QStringView start = QStringView(m_held).sliced(space);
        if (start.startsWith(openingTag)) {
            m_held.remove(0, space + openingTag.size());
            m_place = Place::Inside;
        } else if (!openingTag.startsWith(start)) {
            m_place = Place::Text;
        }
    }
    if (m_place == Place::Inside) {
        const qsizetype end = m_held.indexOf(closingTag);
        const qsizetype certain = end >= 0 ? end : std::max<qsizetype>(0, m_held.size() - closingTag.size());
        message.reasoning += QStringView(m_held).first(certain);
        m_held.remove(0, end >= 0 ? end + closingTag.size() : certain);
        if (end >= 0)
            m_place = Place::After;
    }
    if (m_place == Place::After) {
        m_held.remove(0, leadingSpace(m_held));
        if (!m_held.isEmpty())
            m_place = Place::Text;
    }
    if (m_place == Place::Text)
        message.text += std::exchange(m_held, {});
}

void ThinkTags::finish(Message &message)
{
    (m_place == Place::Inside ? message.reasoning : message.text) += std::exchange(m_held, {});
}

} // namespace wheelhouse
