#pragma once

#include <QJsonObject>
#include <QQmlEngine>

namespace wheelhouse {

/// A method that a person sets off and then waits for. Only the latest call counts.
class Request : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString method MEMBER m_method REQUIRED)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY stateChanged)
    Q_PROPERTY(bool succeeded READ succeeded NOTIFY stateChanged)
    /// An empty object unless the call succeeded.
    Q_PROPERTY(QVariant result READ result NOTIFY stateChanged)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY stateChanged)

public:
    using QObject::QObject;

    bool succeeded() const { return m_result.has_value(); }
    QVariant result() const { return m_result.value_or(QJsonObject()); }

    Q_INVOKABLE void send(const QJsonObject &params);
    /// Forgets the outcome, also of a call that is under way.
    Q_INVOKABLE void reset();

signals:
    void stateChanged();
    /// The call succeeded.
    void done();

private:
    QString m_method;
    int m_lastCall = 0;
    bool m_busy = false;
    std::optional<QJsonObject> m_result;
    QString m_problem;
};

} // namespace wheelhouse
