#pragma once

#include "app/desktop/kit/RecordList.h"

namespace wheelhouse {

/// The commands that agents left running in the background, newest first.
class ProcessList : public wheelhouse::RecordList
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int runningCount READ runningCount NOTIFY recordsChanged)

public:
    explicit ProcessList(QObject *parent = nullptr);

    int runningCount() const;

    Q_INVOKABLE void kill(const QString &processId);
    void reload() override;

private:
    void handleEvent(const QString &name, const QJsonObject &payload) override;
};

} // namespace wheelhouse
