#include "core/config/ItemPairing.h"

#include "core/base/Json.h"
#include "core/config/ConfigView.h"
#include "core/config/Variables.h"

#include <algorithm>

namespace wheelhouse {
namespace {

/// The same for a variable and for its value, since either may be written back.
QByteArray itemIdentity(const QJsonValue &item)
{
    const QJsonValue id = item["id"_L1].isString() ? item["id"_L1] : item;
    return toJsonText(id.isString() ? expandVariables(id.toString()).text : id);
}

class ItemPairing
{
public:
    ItemPairing(const ConfigNode &list, const QJsonArray &items)
    {
        for (const Json5Node &item : list.json->children) {
            m_saved += itemIdentity(formValue(list.child(item)));
            m_places[m_saved.last()] += m_saved.size() - 1;
        }
        for (const auto &item : items) {
            m_wanted += itemIdentity(item);
            ++m_wantedCounts[m_wanted.last()];
        }
    }

    QList<ItemPair> pairs()
    {
        const auto [savedStart, wantedStart] = std::ranges::mismatch(m_saved, m_wanted);
        const auto [savedEnd, wantedEnd] =
            std::mismatch(m_saved.rbegin(), std::reverse_iterator(savedStart), m_wanted.rbegin(),
                          std::reverse_iterator(wantedStart));
        const qsizetype start = savedStart - m_saved.begin();
        const qsizetype tail = savedEnd - m_saved.rbegin();
        for (qsizetype index = 0; index < start; ++index)
            match(index, index);
        matchBefore(m_saved.size() - tail, m_wanted.size() - tail);
        for (qsizetype left = tail; left > 0; --left)
            match(m_saved.size() - left, m_wanted.size() - left);
        pairByPlace(m_saved.size(), m_wanted.size());
        return m_pairs;
    }

private:
    void matchBefore(qsizetype savedEnd, qsizetype wantedEnd)
    {
        for (qsizetype wanted = m_nextWanted; wanted < wantedEnd; ++wanted) {
            const QList<qsizetype> places = m_places.value(m_wanted[wanted]);
            const auto place = std::ranges::lower_bound(places, m_nextSaved);
            if (place != places.end() && *place < savedEnd)
                match(*place, wanted);
        }
    }

    void match(qsizetype saved, qsizetype wanted)
    {
        pairByPlace(saved, wanted);
        const QByteArray &identity = m_saved[saved];
        m_pairs.append({m_nextSaved++, m_nextWanted++,
                        m_places.value(identity).size() == m_wantedCounts.value(identity)});
    }

    void pairByPlace(qsizetype savedEnd, qsizetype wantedEnd)
    {
        const bool isLoneEdit = savedEnd - m_nextSaved == 1 && wantedEnd - m_nextWanted == 1
                                && !m_places.contains(m_wanted[m_nextWanted])
                                && !m_wantedCounts.contains(m_saved[m_nextSaved]);
        while (m_nextSaved < savedEnd && m_nextWanted < wantedEnd)
            m_pairs.append({m_nextSaved++, m_nextWanted++, isLoneEdit});
        while (m_nextSaved < savedEnd)
            m_pairs.append({.saved = m_nextSaved++});
        while (m_nextWanted < wantedEnd)
            m_pairs.append({.wanted = m_nextWanted++});
    }

    QByteArrayList m_saved;
    QByteArrayList m_wanted;
    QHash<QByteArray, QList<qsizetype>> m_places;
    QHash<QByteArray, qsizetype> m_wantedCounts;
    qsizetype m_nextSaved = 0;
    qsizetype m_nextWanted = 0;
    QList<ItemPair> m_pairs;
};

} // namespace

QList<ItemPair> pairItems(const ConfigNode &list, const QJsonArray &items)
{
    return ItemPairing(list, items).pairs();
}

} // namespace wheelhouse
