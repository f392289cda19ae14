#pragma once

#include "core/base/Result.h"

#include <QAbstractListModel>
#include <QQmlEngine>
#include <QQmlParserStatus>

namespace wheelhouse {

class Runtime;

/// A list of the API's objects that events keep current. A row has the roles `key` and `record`,
/// whose shape is in docs/api.md. Rows change one by one, so views keep their place.
class RecordList : public QAbstractListModel, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    QML_UNCREATABLE("Each kind of record has a list of its own.")
    Q_PROPERTY(int count READ rowCount NOTIFY recordsChanged)
    Q_PROPERTY(QString firstKey READ firstKey NOTIFY recordsChanged)
    /// Until the first answer.
    Q_PROPERTY(bool loading MEMBER m_loading NOTIFY statusChanged)
    /// Why the last load failed.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY statusChanged)

public:
    QString firstKey() const { return keyAt(0); }
    Q_INVOKABLE QString keyAt(int row) const { return m_keys.value(row); }
    Q_INVOKABLE int rowOf(const QString &key) const { return static_cast<int>(m_keys.indexOf(key)); }
    const QList<QJsonObject> &records() const { return m_records; }

    Q_INVOKABLE virtual void reload() = 0;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    void classBegin() override {}
    void componentComplete() override;

signals:
    void recordsChanged();
    void statusChanged();

protected:
    RecordList(QString keyField, QObject *parent);

    /// Loads the list and starts to listen. A list that QML declares does so by itself.
    void attach(Runtime &runtime);
    bool attached() const { return m_runtime != nullptr; }
    Runtime &runtime() const { return *m_runtime; }
    virtual void handleEvent(const QString &name, const QJsonObject &payload) = 0;

    /// Calls a method and hands its result to `use`, unless a later fetch has overtaken it.
    void fetch(const QString &method, const QJsonObject &params, std::function<void(const QJsonValue &)> use);
    void assign(const QJsonArray &records);
    /// Replaces the record with the same key where it stands, or else inserts it at `row`.
    void put(const QJsonObject &record, int row);
    void remove(const QString &key);

private:
    enum Role { KeyRole = Qt::UserRole, RecordRole };

    QString keyOf(const QJsonObject &record) const;
    void place(const QJsonObject &record, int row);
    void removeAt(int row);

    QString m_keyField;
    Runtime *m_runtime = nullptr;
    QStringList m_keys;
    QList<QJsonObject> m_records;
    int m_lastFetch = 0;
    bool m_loading = true;
    QString m_problem;
};

} // namespace wheelhouse
