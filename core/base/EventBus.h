#pragma once

#include <QJsonObject>
#include <QObject>

namespace wheelhouse {

/// Carries the events of docs/api.md from the runtime to every interface.
class EventBus : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void publish(const QString &name, const QJsonObject &payload = {}) { emit published(name, payload); }

signals:
    void published(const QString &name, const QJsonObject &payload);
};

} // namespace wheelhouse
