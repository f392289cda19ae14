#pragma once

#include "app/desktop/kit/RecordList.h"

namespace wheelhouse {

/// The requests that wait for a person, across all sessions and oldest first.
class ApprovalQueue : public wheelhouse::RecordList
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    explicit ApprovalQueue(Runtime &runtime);
    static ApprovalQueue *create(QQmlEngine *engine, QJSEngine *scriptEngine);

    Q_INVOKABLE void resolve(const QString &id, const QString &decision);
    void reload() override;

signals:
    void requested(const QJsonObject &approval);
    /// The request no longer waits, for whatever reason.
    void settled(const QString &id);

private:
    void handleEvent(const QString &name, const QJsonObject &payload) override;
    void dropAnswered();

    QSet<QString> m_answered;
    bool m_hasLoaded = false;
};

} // namespace wheelhouse
