wheelhouse_qml_module(qml_agents URI Wheelhouse.Agents
    QML_FILES
        AddAgentDialog.qml
        AgentDetail.qml
        AgentQuery.qml
        AgentSettingsPage.qml
        AgentSidebar.qml
        AgentsPanel.qml
        DeleteAgentDialog.qml
        InstructionsPage.qml
        ModelPicker.qml
        PreviewPage.qml
        PreviewRow.qml
        ReportedRequest.qml
        SandboxNotice.qml
        SettingsCard.qml
        SkillChoices.qml
        SwitchRow.qml
    ICONS bot code ellipsis eye folder-open scissors star telescope
    PUBLIC wheelhouse_qml_forms wheelhouse_desktop_agents)
