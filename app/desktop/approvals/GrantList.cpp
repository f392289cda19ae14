#include "app/desktop/approvals/GrantList.h"

#include "app/desktop/kit/Runtime.h"

#include <QJsonArray>

namespace wheelhouse {

GrantList::GrantList(QObject *parent)
    : RecordList(u"id"_s, parent)
{}

void GrantList::revoke(const QString &key)
{
    runtime().send(u"grants.remove"_s, {{u"id"_s, records().value(rowOf(key)).value("id"_L1)}});
}

void GrantList::reload()
{
    fetch(u"grants.list"_s, {}, [this](const QJsonValue &result) { assign(result["grants"_L1].toArray()); });
}

void GrantList::handleEvent(const QString &name, const QJsonObject & /*payload*/)
{
    if (name == "grants.changed"_L1)
        reload();
}

} // namespace wheelhouse
