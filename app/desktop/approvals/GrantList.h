#pragma once

#include "app/desktop/kit/RecordList.h"

namespace wheelhouse {

/// The rules that answers to requests have saved.
class GrantList : public wheelhouse::RecordList
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit GrantList(QObject *parent = nullptr);

    Q_INVOKABLE void revoke(const QString &key);
    void reload() override;

private:
    void handleEvent(const QString &name, const QJsonObject &payload) override;
};

} // namespace wheelhouse
