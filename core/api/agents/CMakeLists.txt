target_sources(wheelhouse_api PRIVATE
    AgentMethods.cpp
    AgentTemplates.cpp AgentTemplates.h
    Roster.cpp Roster.h
    RosterMethods.cpp RosterMethods.h
    TextFormat.cpp TextFormat.h
    WorkspaceFiles.cpp WorkspaceFiles.h)
