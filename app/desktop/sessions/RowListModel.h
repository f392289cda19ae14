#pragma once

#include <QAbstractListModel>
#include <QMetaProperty>

namespace wheelhouse {

/// A list of gadgets, with a role for each of their properties. It tells views only of the rows
/// and roles that changed. Two rows with the same `identity()` can be shown by the same delegate.
template<typename Row>
class RowListModel : public QAbstractListModel
{
public:
    const QList<Row> &rows() const { return m_rows; }

    void insert(qsizetype first, const QList<Row> &rows)
    {
        if (rows.isEmpty())
            return;
        beginInsertRows({}, first, first + rows.size() - 1);
        m_rows.insert(first, rows.size(), Row());
        std::ranges::copy(rows, m_rows.begin() + first);
        endInsertRows();
    }

    void remove(qsizetype first, qsizetype count)
    {
        if (count == 0)
            return;
        beginRemoveRows({}, first, first + count - 1);
        m_rows.remove(first, count);
        endRemoveRows();
    }

    /// Afterwards the row is at `to`.
    void move(qsizetype from, qsizetype to)
    {
        if (from == to)
            return;
        beginMoveRows({}, from, from, {}, to > from ? to + 1 : to);
        m_rows.move(from, to);
        endMoveRows();
    }

    void update(qsizetype position, const Row &row)
    {
        if (m_rows.at(position) == row)
            return;
        const Row old = std::exchange(m_rows[position], row);
        QList<int> changed;
        for (int role = Qt::UserRole; role < Qt::UserRole + Row::staticMetaObject.propertyCount(); ++role) {
            if (valueOf(old, role) != valueOf(row, role))
                changed.append(role);
        }
        if (!changed.isEmpty())
            emit dataChanged(index(position), index(position), changed);
    }

    /// Puts `rows` in the place of all rows from `first` on.
    void replaceFrom(qsizetype first, const QList<Row> &rows)
    {
        qsizetype kept = 0;
        for (; kept < std::min(rows.size(), m_rows.size() - first); ++kept) {
            if (m_rows.at(first + kept).identity() != rows[kept].identity())
                break;
            update(first + kept, rows[kept]);
        }
        remove(first + kept, m_rows.size() - first - kept);
        insert(first + kept, rows.sliced(kept));
    }

    void reset(const QList<Row> &rows = {})
    {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }

    /// The position of the last row with this identity, or -1.
    template<typename Identity>
    qsizetype find(const Identity &identity) const
    {
        qsizetype position = m_rows.size() - 1;
        while (position >= 0 && m_rows[position].identity() != identity)
            --position;
        return position;
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_rows.size();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return index.isValid() && role >= Qt::UserRole ? valueOf(m_rows.at(index.row()), role) : QVariant();
    }

    QHash<int, QByteArray> roleNames() const override
    {
        QHash<int, QByteArray> names;
        for (int property = 0; property < Row::staticMetaObject.propertyCount(); ++property)
            names.insert(Qt::UserRole + property, Row::staticMetaObject.property(property).name());
        return names;
    }

private:
    static QVariant valueOf(const Row &row, int role)
    {
        return Row::staticMetaObject.property(role - Qt::UserRole).readOnGadget(&row);
    }

    QList<Row> m_rows;
};

} // namespace wheelhouse
