wheelhouse_qml_module(qml_shell URI Wheelhouse.Shell
    QML_FILES
        Finder.qml
        Main.qml
        NoticeArea.qml
        Notices.qml
        Panel.qml
        PanelStack.qml
        Rail.qml
        RailButton.qml
    ICONS bot cpu list-checks settings log-out message-square moon sun sun-moon
    PUBLIC wheelhouse_qml_approvals wheelhouse_qml_logs wheelhouse_qml_sessions wheelhouse_qml_setup
        wheelhouse_qml_agents wheelhouse_qml_permissions wheelhouse_qml_settings)
