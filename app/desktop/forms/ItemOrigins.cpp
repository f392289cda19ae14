#include "app/desktop/forms/ItemOrigins.h"

#include <algorithm>

namespace wheelhouse {
namespace {

bool liesWithin(const QStringList &path, const QStringList &holder)
{
    return path.mid(0, holder.size()) == holder;
}

} // namespace

QStringList ItemOrigins::savedPath(const QStringList &path) const
{
    QStringList saved;
    for (const QString &key : path) {
        const QList<qsizetype> removed = removedFrom(saved);
        qsizetype index = key.toInt();
        for (const qsizetype gap : removed)
            index += gap <= index ? 1 : 0;
        saved += removed.isEmpty() ? key : QString::number(index);
    }
    return saved;
}

bool ItemOrigins::follows(const QStringList &savedList) const
{
    return std::ranges::none_of(m_replaced,
                                [&](const QStringList &path) { return liesWithin(savedList, path); });
}

void ItemOrigins::noteRemoved(const QStringList &savedItem)
{
    const QStringList list = savedItem.first(savedItem.size() - 1);
    if (!follows(list))
        return;
    m_removed[list] += savedItem.last().toInt();
    std::ranges::sort(m_removed[list]);
}

void ItemOrigins::noteReplaced(const QStringList &saved)
{
    forget(saved);
    m_replaced += saved;
}

void ItemOrigins::forget(const QStringList &saved)
{
    m_replaced.removeIf([&](const QStringList &path) { return liesWithin(path, saved); });
    m_removed.removeIf([&](const auto &list) { return liesWithin(list.key(), saved); });
}

} // namespace wheelhouse
