wheelhouse_qml_module(qml_theme URI Wheelhouse.Theme
    QML_FILES Colors.qml
    SINGLETONS Theme.qml
    PUBLIC wheelhouse_desktop)
