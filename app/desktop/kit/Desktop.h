#pragma once

#include <QQmlEngine>

namespace wheelhouse {

/// What the window asks of the desktop around it.
class Desktop : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool prefersDark MEMBER m_prefersDark NOTIFY prefersDarkChanged)

public:
    Desktop();

    Q_INVOKABLE static void copy(const QString &text);
    /// Opens a web or mail address. Anything else is refused, since links come from models.
    Q_INVOKABLE static bool openLink(const QString &link);
    /// Opens a file or folder that the runtime named, never one that a model did.
    Q_INVOKABLE static bool openPath(const QString &path);

signals:
    void prefersDarkChanged();

private:
    void setPrefersDark(bool dark);

    bool m_prefersDark = false;
};

} // namespace wheelhouse
