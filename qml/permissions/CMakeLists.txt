wheelhouse_qml_module(qml_permissions URI Wheelhouse.Permissions
    QML_FILES
        AgentChoice.qml
        AuditPage.qml
        CommandTester.qml
        CommandsPage.qml
        DecisionButton.qml
        DecisionMenu.qml
        DraftBar.qml
        DraftDialog.qml
        DraftPage.qml
        FindingCard.qml
        Matrix.qml
        MatrixHeading.qml
        PermissionsPanel.qml
        ProfilesPage.qml
        RuleForm.qml
        RuleList.qml
        SharedMenu.qml
        SuggestedRules.qml
        ToolsPage.qml
    SINGLETONS Terms.qml
    ICONS circle-question-mark pencil
    PUBLIC wheelhouse_desktop_permissions wheelhouse_qml_approvals wheelhouse_qml_controls)
