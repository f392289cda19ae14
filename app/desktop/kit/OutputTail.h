#pragma once

#include <QQmlEngine>

namespace wheelhouse {

/// The last lines of a program's output, as a terminal would leave them and cheap to lay out
/// however long the output is.
class OutputTail : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString source MEMBER m_source NOTIFY inputChanged)
    Q_PROPERTY(int maximumLines MEMBER m_maximumLines NOTIFY inputChanged)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY tailChanged)
    /// Whether `source` holds more than `text` shows.
    Q_PROPERTY(bool shortened MEMBER m_shortened NOTIFY tailChanged)

public:
    explicit OutputTail(QObject *parent = nullptr);

signals:
    void inputChanged();
    void tailChanged();

private:
    void update();

    QString m_source;
    int m_maximumLines = 1;
    QString m_text;
    bool m_shortened = false;
};

} // namespace wheelhouse
