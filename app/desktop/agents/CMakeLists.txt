wheelhouse_qml_module(desktop_agents URI Wheelhouse.App.Agents
    SOURCES
        AgentList.cpp AgentList.h
        BootstrapDraft.cpp BootstrapDraft.h
    PUBLIC wheelhouse_desktop)
