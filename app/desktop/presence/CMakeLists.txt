wheelhouse_qml_module(desktop_presence URI Wheelhouse.App.Presence
    SOURCES
        BusInterface.h
        Notifier.cpp Notifier.h
        SingleWindow.cpp SingleWindow.h
        TrayIcon.cpp TrayIcon.h
        TrayItem.cpp TrayItem.h
        TrayMenu.cpp TrayMenu.h
        TrayTypes.h
    PUBLIC wheelhouse_base Qt6::DBus)
