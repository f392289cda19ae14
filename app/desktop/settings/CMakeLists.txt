wheelhouse_qml_module(desktop_settings URI Wheelhouse.App.Settings
    SOURCES RawConfig.cpp RawConfig.h
    PUBLIC wheelhouse_desktop
    PRIVATE wheelhouse_config)
