#pragma once

#include "app/desktop/kit/RecordList.h"

namespace wheelhouse {

/// The config's agents, the default one first.
class AgentList : public wheelhouse::RecordList
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit AgentList(QObject *parent = nullptr);

    void reload() override;

private:
    void handleEvent(const QString &name, const QJsonObject &payload) override;
};

} // namespace wheelhouse
