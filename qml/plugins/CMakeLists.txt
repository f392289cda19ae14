wheelhouse_qml_module(qml_plugins URI Wheelhouse.Plugins
    QML_FILES PluginsPanel.qml
    ICONS puzzle
    PUBLIC wheelhouse_qml_controls)
