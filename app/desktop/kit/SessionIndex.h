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
    void reload() override;

private:
    void handleEvent(const QString &name, const QJsonObject &payload) override;
};

} // namespace wheelhouse
