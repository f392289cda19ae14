#pragma once

#include "app/desktop/kit/RecordList.h"

#include <QPointer>

namespace wheelhouse {

/// Follows the record that has `key` in `list`.
class Lookup : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(wheelhouse::RecordList *list READ list WRITE setList NOTIFY inputChanged)
    Q_PROPERTY(QString key MEMBER m_key NOTIFY inputChanged)
    Q_PROPERTY(bool found MEMBER m_found NOTIFY foundChanged)
    /// Keeps its last value once the record has gone, so bindings to it need no guards.
    Q_PROPERTY(QVariant record READ record NOTIFY recordChanged)

public:
    explicit Lookup(QObject *parent = nullptr);

    RecordList *list() const { return m_list; }
    void setList(RecordList *list);
    QVariant record() const { return m_record; }

signals:
    void inputChanged();
    void foundChanged();
    void recordChanged();

private:
    void update();

    QPointer<RecordList> m_list;
    QString m_key;
    bool m_found = false;
    QJsonObject m_record;
};

} // namespace wheelhouse
