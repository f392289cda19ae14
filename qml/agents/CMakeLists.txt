wheelhouse_qml_module(qml_agents URI Wheelhouse.Agents
    QML_FILES AgentsPanel.qml
    PUBLIC wheelhouse_qml_controls)
