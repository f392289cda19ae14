#include "app/desktop/agents/AgentList.h"

#include <QJsonArray>

namespace wheelhouse {

AgentList::AgentList(QObject *parent)
    : RecordList(u"id"_s, parent)
{}

void AgentList::reload()
{
    fetch(u"agents.list"_s, {}, [this](const QJsonValue &result) { assign(result["agents"_L1].toArray()); });
}

void AgentList::handleEvent(const QString &name, const QJsonObject & /*payload*/)
{
    if (name == "config.changed"_L1)
        reload();
}

} // namespace wheelhouse
