pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

wheelhouse_library(movein
    SOURCES
        FolderCopy.cpp FolderCopy.h
        MovePiece.cpp MovePiece.h
        MovePlan.h
        MovePlanner.cpp MovePlanner.h
        OldAgents.cpp
        OldCommands.cpp OldCommands.h
        OldDatabase.cpp OldDatabase.h
        OldHome.cpp OldHome.h
        OldSettings.cpp OldSettings.h
        PlanAgents.cpp
        PlanChannels.cpp
        PlanExtras.cpp
        PlanJobs.cpp
        PlanModels.cpp
        PlanSessions.cpp
        PlanSkills.cpp
    PUBLIC wheelhouse_config wheelhouse_store
    PRIVATE wheelhouse_cron wheelhouse_providers PkgConfig::Zstd)
