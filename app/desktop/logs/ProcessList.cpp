#include "app/desktop/logs/ProcessList.h"

#include "app/desktop/kit/Runtime.h"

#include <QJsonArray>

namespace wheelhouse {

ProcessList::ProcessList(QObject *parent)
    : RecordList(u"processId"_s, parent)
{}

int ProcessList::runningCount() const
{
    const auto running = [](const QJsonObject &process) { return process["status"_L1] == "running"_L1; };
    return static_cast<int>(std::ranges::count_if(records(), running));
}

void ProcessList::kill(const QString &processId)
{
    runtime().send(u"processes.kill"_s, {{u"processId"_s, processId}});
}

void ProcessList::reload()
{
    fetch(u"processes.list"_s, {}, [this](const QJsonValue &result) {
        QVariantList processes = result["processes"_L1].toArray().toVariantList();
        std::ranges::sort(processes, std::greater(), [](const QVariant &process) {
            return process.toMap().value(u"startedAtMs"_s).toLongLong();
        });
        assign(QJsonArray::fromVariantList(processes));
    });
}

void ProcessList::handleEvent(const QString &name, const QJsonObject &payload)
{
    if (name != "process.changed"_L1)
        return;
    if (payload["status"_L1] == "removed"_L1)
        remove(payload["processId"_L1].toString());
    else
        put(payload, 0);
}

} // namespace wheelhouse
