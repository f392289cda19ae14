#pragma once

#include <QQmlEngine>
#include <QQmlParserStatus>

namespace wheelhouse {

/// The latest output of one background process.
class ProcessOutput : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString processId MEMBER m_processId NOTIFY processIdChanged)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged)

public:
    using QObject::QObject;

    void classBegin() override {}
    void componentComplete() override;

signals:
    void processIdChanged();
    void textChanged();

private:
    void load();
    void setText(const QString &text);

    QString m_processId;
    QString m_text;
};

} // namespace wheelhouse
