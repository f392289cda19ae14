wheelhouse_qml_module(desktop_permissions URI Wheelhouse.App.Permissions
    SOURCES PermissionDraft.cpp PermissionDraft.h
    PUBLIC wheelhouse_desktop)
