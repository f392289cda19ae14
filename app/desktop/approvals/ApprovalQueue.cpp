#include "app/desktop/approvals/ApprovalQueue.h"

#include "app/desktop/kit/Runtime.h"

#include <QJsonArray>

namespace wheelhouse {

ApprovalQueue::ApprovalQueue(Runtime &runtime)
    : RecordList(u"id"_s, nullptr)
{
    connect(this, &RecordList::rowsAboutToBeRemoved, this,
            [this](const QModelIndex & /*parent*/, int row) { emit settled(keyAt(row)); });
    attach(runtime);
}

ApprovalQueue *ApprovalQueue::create(QQmlEngine *engine, QJSEngine * /*scriptEngine*/)
{
    return new ApprovalQueue(*Runtime::create(engine));
}

void ApprovalQueue::resolve(const QString &id, const QString &decision)
{
    runtime().send(u"exec.approval.resolve"_s, {{u"id"_s, id}, {u"decision"_s, decision}});
}

void ApprovalQueue::reload()
{
    fetch(u"exec.approval.list"_s, {}, [this](const QJsonValue &result) {
        // Those that were made while the runtime was out of reach.
        QList<QJsonObject> missed;
        for (const QJsonValue approval : std::exchange(m_hasLoaded, true) ? result.toArray() : QJsonArray()) {
            if (rowOf(approval["id"_L1].toString()) < 0)
                missed.append(approval.toObject());
        }
        assign(result.toArray());
        for (const QJsonObject &approval : std::as_const(missed))
            emit requested(approval);
    });
}

void ApprovalQueue::handleEvent(const QString &name, const QJsonObject &payload)
{
    if (name == "exec.approval.requested"_L1) {
        put(payload, rowCount());
        emit requested(payload);
    } else if (name == "exec.approval.resolved"_L1) {
        // One by one, each request of a burst would become the first, and have its card built.
        if (m_answered.isEmpty())
            QMetaObject::invokeMethod(this, &ApprovalQueue::dropAnswered, Qt::QueuedConnection);
        m_answered.insert(payload["id"_L1].toString());
    }
}

void ApprovalQueue::dropAnswered()
{
    QJsonArray waiting;
    for (const QJsonObject &approval : records()) {
        if (!m_answered.contains(approval["id"_L1].toString()))
            waiting.append(approval);
    }
    m_answered.clear();
    assign(waiting);
}

} // namespace wheelhouse
