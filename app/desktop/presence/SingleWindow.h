#pragma once

#include <QObject>

namespace wheelhouse {

/// Keeps a desktop to one window for each state folder, so that starting the program again brings
/// back the window that hides in the tray.
class SingleWindow : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.wheelhouse.Window")

public:
    /// Gives false if another process has the window, and has agreed to show it.
    bool claim(const QString &stateDir);

public slots:
    Q_SCRIPTABLE void present() { emit wanted(); }

signals:
    void wanted();
};

} // namespace wheelhouse
