#pragma once

#include <QMap>
#include <QSet>
#include <QStringList>

namespace wheelhouse {

/// Which saved item each item of a draft's lists is. The values cannot tell, since masked secrets look alike.
/// New items come after the saved ones, and are numbered on from them.
class ItemOrigins
{
public:
    /// A path in the draft, with each item's number as it is in the saved values.
    QStringList savedPath(const QStringList &path) const;
    /// The numbers of the items that a list has lost, in rising order.
    QList<qsizetype> removedFrom(const QStringList &savedList) const { return m_removed.value(savedList); }
    /// False once it, or something that holds it, was replaced as a whole.
    bool follows(const QStringList &savedList) const;

    void noteRemoved(const QStringList &savedItem);
    void noteReplaced(const QStringList &saved);
    /// From here down, the draft is as saved again.
    void forget(const QStringList &saved);

private:
    QMap<QStringList, QList<qsizetype>> m_removed;
    QSet<QStringList> m_replaced;
};

} // namespace wheelhouse
