wheelhouse_qml_module(desktop_plugins URI Wheelhouse.App.Plugins
    SOURCES
        ExtensionList.cpp ExtensionList.h
        PluginForms.cpp PluginForms.h
        SearchResultList.cpp SearchResultList.h
    PUBLIC wheelhouse_desktop_forms wheelhouse_desktop_sessions)
