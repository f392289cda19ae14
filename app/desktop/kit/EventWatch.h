#pragma once

#include <QQmlEngine>
#include <QQmlParserStatus>

namespace wheelhouse {

/// Hands the runtime's events of one name to QML.
class EventWatch : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name REQUIRED)
    Q_PROPERTY(bool enabled MEMBER m_enabled NOTIFY enabledChanged)

public:
    using QObject::QObject;

    void classBegin() override {}
    void componentComplete() override;

signals:
    void enabledChanged();
    void received(const QVariant &payload);

private:
    QString m_name;
    bool m_enabled = true;
};

} // namespace wheelhouse
