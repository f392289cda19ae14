wheelhouse_qml_module(qml_permissions URI Wheelhouse.Permissions
    QML_FILES PermissionsPanel.qml
    PUBLIC wheelhouse_qml_controls)
