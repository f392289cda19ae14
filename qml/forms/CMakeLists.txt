wheelhouse_qml_module(qml_forms URI Wheelhouse.Forms
    QML_FILES
        AddRow.qml
        Caption.qml
        CodeEditor.qml
        CollectionRow.qml
        FormRow.qml
        FormView.qml
        GroupRow.qml
        SaveBar.qml
        Switch.qml
        UnsavedBar.qml
        UnsavedGuard.qml
        ValueField.qml
        ValueRow.qml
    ICONS key-round pencil-line rotate-ccw
    PUBLIC wheelhouse_qml_controls wheelhouse_desktop_forms)
