#pragma once

#include <QGuiApplication>
#include <QQuickWindow>

#include <cstdio>
#include <functional>

/// Prints a line after the first frame for which `usable` holds, and then idles until its input ends.
inline int reportFirstFrame(QQuickWindow *window, const std::function<bool()> &usable)
{
    QObject::connect(window, &QQuickWindow::frameSwapped, window, [window, usable] {
        if (!usable()) {
            window->update();
            return;
        }
        std::puts("");
        std::fflush(stdout);
        std::getchar();
        std::_Exit(EXIT_SUCCESS);
    });
    return QGuiApplication::exec();
}
