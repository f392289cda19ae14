#include "tests/ui/bench/FirstFrame.h"

#include <QQmlApplicationEngine>

int main(int argc, char *argv[])
{
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData(R"(import QtQuick
        Window { width: 1240; height: 800; visible: true; Text { text: "Hello" } })");
    return reportFirstFrame(qobject_cast<QQuickWindow *>(engine.rootObjects().first()), [] { return true; });
}
