#pragma once

#include "app/desktop/kit/ScriptCopy.h"

#include <QJsonObject>
#include <QQmlEngine>
#include <QQmlParserStatus>

namespace wheelhouse {

/// The result of a method without params, asked for again when the config changes.
class Query : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString method MEMBER m_method REQUIRED)
    /// The name of a further event after which to ask again.
    Q_PROPERTY(QString reloadOn MEMBER m_reloadOn)
    /// A failure is not reported, since the window does well without the result.
    Q_PROPERTY(bool optional MEMBER m_optional)
    /// An empty object until the first answer.
    Q_PROPERTY(QVariant result READ result NOTIFY resultChanged)

public:
    using QObject::QObject;

    QVariant result() const { return m_copy.of(m_result, this); }
    Q_INVOKABLE void reload();

    void classBegin() override {}
    void componentComplete() override;

signals:
    void resultChanged();

private:
    QString m_method;
    QString m_reloadOn;
    bool m_optional = false;
    QJsonObject m_result;
    mutable ScriptCopy m_copy;
};

} // namespace wheelhouse
