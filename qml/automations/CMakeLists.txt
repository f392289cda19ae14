wheelhouse_qml_module(qml_automations URI Wheelhouse.Automations
    QML_FILES
        AutomationsPanel.qml
        ChatDirectory.qml
        JobDetail.qml
        JobEditor.qml
        JobField.qml
        JobsPage.qml
        JobTemplates.qml
        RecipientPicker.qml
        RunBadge.qml
        RunCard.qml
        ScheduleBuilder.qml
        SchedulePreview.qml
        SearchNotice.qml
    ICONS calendar-clock hard-drive newspaper pause play square workflow
    PUBLIC wheelhouse_desktop_automations wheelhouse_qml_controls wheelhouse_qml_forms wheelhouse_qml_sessions
        wheelhouse_qml_workflows)
