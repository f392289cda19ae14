#include "app/desktop/plugins/SearchResultList.h"

#include "core/base/Json.h"
#include "core/base/Strings.h"

namespace wheelhouse {

SearchResultList::SearchResultList(QObject *parent)
    : RecordList(u"key"_s, parent)
{
    connect(this, &RecordList::statusChanged, this, [this] {
        m_searching = false;
        emit searchChanged();
    });
}

void SearchResultList::search(const QString &query)
{
    m_query = query;
    reload();
}

void SearchResultList::reload()
{
    if (m_query.isEmpty())
        return;
    assign({});
    m_searching = true;
    emit searchChanged();
    fetch(m_method, {{u"query"_s, m_query}}, [this](const QJsonValue &reply) {
        QJsonArray records;
        QSet<QString> keys;
        for (const QJsonValue result : reply["results"_L1].toArray()) {
            if (const QString key = result[m_resultKey].toString(); !keys.contains(key)) {
                keys.insert(key);
                records.append(merged(result.toObject(), {{u"key"_s, key}}));
            }
        }
        assign(records);
    });
}

} // namespace wheelhouse
