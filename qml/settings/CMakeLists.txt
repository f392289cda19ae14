wheelhouse_qml_module(qml_settings URI Wheelhouse.Settings
    QML_FILES SettingsPanel.qml
    PUBLIC wheelhouse_qml_controls)
