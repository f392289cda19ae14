#pragma once

#include "app/desktop/kit/RecordList.h"

#include <QJsonArray>

namespace wheelhouse {

/// The newest sessions, for whoever must name one or find one by its title.
class SessionIndex : public wheelhouse::RecordList
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    explicit SessionIndex(Runtime &runtime);
    static SessionIndex *create(QQmlEngine *engine, QJSEngine *scriptEngine);

    Q_INVOKABLE QJsonArray search(const QString &text, int limit) const;
    /// How many sessions have a turn under way that does not wait for a person.
    Q_INVOKABLE int runningCount() const;
    void reload() override;

signals:
    /// By itself, not by being stopped. `text` is the reply, or the error if it `failed`.
    void turnEnded(const QString &sessionKey, const QString &title, const QString &text, bool failed);

private:
    void handleEvent(const QString &name, const QJsonObject &payload) override;
    void reportEnd(const QJsonObject &chat);
};

} // namespace wheelhouse
