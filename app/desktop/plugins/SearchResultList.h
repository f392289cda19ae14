#pragma once

#include "app/desktop/kit/RecordList.h"

namespace wheelhouse {

/// What a registry found. It asks for nothing until `search` is called.
class SearchResultList : public wheelhouse::RecordList
{
    Q_OBJECT
    QML_ELEMENT
    /// It takes `{query}` and gives `{results}`.
    Q_PROPERTY(QString method MEMBER m_method REQUIRED)
    /// The field that tells results apart.
    Q_PROPERTY(QString keyField MEMBER m_resultKey REQUIRED)
    /// What was last searched for.
    Q_PROPERTY(QString query MEMBER m_query NOTIFY searchChanged)
    Q_PROPERTY(bool searching MEMBER m_searching NOTIFY searchChanged)

public:
    explicit SearchResultList(QObject *parent = nullptr);

    Q_INVOKABLE void search(const QString &query);
    void reload() override;

signals:
    void searchChanged();

private:
    void handleEvent(const QString & /*name*/, const QJsonObject & /*payload*/) override {}

    QString m_method;
    QString m_resultKey;
    QString m_query;
    bool m_searching = false;
};

} // namespace wheelhouse
