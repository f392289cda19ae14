#include "app/desktop/kit/RecordList.h"

#include "app/desktop/kit/Runtime.h"

#include <QJsonArray>

namespace wheelhouse {

RecordList::RecordList(QString keyField, QObject *parent)
    : QAbstractListModel(parent)
    , m_keyField(std::move(keyField))
{}

int RecordList::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_keys.size());
}

QVariant RecordList::data(const QModelIndex &index, int role) const
{
    if (role == KeyRole)
        return m_keys.at(index.row());
    return role == RecordRole ? m_records.at(index.row()) : QVariant();
}

QHash<int, QByteArray> RecordList::roleNames() const
{
    return {{KeyRole, "key"}, {RecordRole, "record"}};
}

void RecordList::componentComplete()
{
    attach(Runtime::of(this));
}

void RecordList::attach(Runtime &runtime)
{
    m_runtime = &runtime;
    connect(&runtime.client(), &ApiClient::eventReceived, this, &RecordList::handleEvent);
    runtime.keepLoaded(this, [this] { reload(); });
}

void RecordList::fetch(const QString &method, const QJsonObject &params,
                       std::function<void(const QJsonValue &)> use)
{
    const auto handle = [this, ticket = ++m_lastFetch, use = std::move(use)](const Reply &reply) {
        if (ticket != m_lastFetch)
            return;
        if (reply)
            use(*reply);
        m_loading = false;
        m_problem = reply ? QString() : reply.error().message;
        emit statusChanged();
    };
    m_runtime->client().call(method, params, this, handle);
}

void RecordList::assign(const QJsonArray &records)
{
    QSet<QString> kept;
    for (const QJsonValue record : records)
        kept.insert(keyOf(record.toObject()));
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (!kept.contains(m_keys.at(row)))
            removeAt(row);
    }
    for (int row = 0; row < records.size(); ++row) {
        const QJsonObject record = records[row].toObject();
        if (const int from = static_cast<int>(m_keys.indexOf(keyOf(record), row)); from > row)
            removeAt(from);
        place(record, row);
    }
    emit recordsChanged();
}

void RecordList::put(const QJsonObject &record, int row)
{
    const int known = rowOf(keyOf(record));
    place(record, known < 0 ? row : known);
    emit recordsChanged();
}

void RecordList::remove(const QString &key)
{
    if (const int row = rowOf(key); row >= 0) {
        removeAt(row);
        emit recordsChanged();
    }
}

QString RecordList::keyOf(const QJsonObject &record) const
{
    return record[m_keyField].toVariant().toString();
}

void RecordList::place(const QJsonObject &record, int row)
{
    if (const QString key = keyOf(record); keyAt(row) != key) {
        beginInsertRows({}, row, row);
        m_keys.insert(row, key);
        m_records.insert(row, record);
        endInsertRows();
    } else if (m_records.at(row) != record) {
        m_records[row] = record;
        emit dataChanged(index(row), index(row), {RecordRole});
    }
}

void RecordList::removeAt(int row)
{
    beginRemoveRows({}, row, row);
    m_keys.removeAt(row);
    m_records.removeAt(row);
    endRemoveRows();
}

} // namespace wheelhouse
