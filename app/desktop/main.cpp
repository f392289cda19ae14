#include "app/desktop/kit/Engine.h"
#include "core/base/QuitSignals.h"
#include "core/base/Version.h"
#include "core/client/RuntimeLink.h"

#include <QGuiApplication>
#include <QIcon>

using namespace wheelhouse;

int main(int argc, char *argv[])
{
    QGuiApplication application(argc, argv);
    QGuiApplication::setApplicationName(u"wheelhouse"_s);
    QGuiApplication::setApplicationVersion(version());
    QGuiApplication::setWindowIcon(QIcon(u":/wheelhouse/wheelhouse.svg"_s));
    onQuitSignal(&application, [] { QCoreApplication::exit(); });

    RuntimeLink link({.locations = Locations::fromEnvironment(), .name = u"window"_s});
    Engine engine(link);
    return engine.openWindow() ? QGuiApplication::exec() : EXIT_FAILURE;
}
