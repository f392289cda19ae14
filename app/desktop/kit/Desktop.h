#pragma once

#include "app/desktop/kit/ColorSchemeWatcher.h"

#include <QQmlEngine>

namespace wheelhouse {

/// What the window asks of the desktop around it.
class Desktop : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool prefersDark READ prefersDark NOTIFY prefersDarkChanged)

public:
    Desktop();

    bool prefersDark() const { return m_colorScheme.prefersDark(); }

    Q_INVOKABLE static void copy(const QString &text);
    /// Opens a web or mail address. Anything else is refused, since links come from models.
    Q_INVOKABLE static bool openLink(const QString &link);
    /// Opens a file or folder that the runtime named, never one that a model did. Says so if it cannot.
    Q_INVOKABLE void openPath(const QString &path);

signals:
    void prefersDarkChanged();

private:
    ColorSchemeWatcher m_colorScheme;
};

} // namespace wheelhouse
