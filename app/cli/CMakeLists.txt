find_package(CLI11 2.1 REQUIRED)

wheelhouse_library(cli
    SOURCES
        AgentCommand.cpp
        ApprovalText.cpp ApprovalText.h
        AuthCommands.cpp
        BackupCommands.cpp
        LineMistake.cpp LineMistake.h
        LocalModelCommands.cpp
        ModelAccess.h
        CanvasCommands.cpp
        ChannelCommands.cpp
        ChangesText.cpp ChangesText.h
        CliCommand.cpp CliCommand.h
        CommandLine.cpp CommandLine.h
        Commands.cpp Commands.h
        ConfigCommands.cpp
        ConfigValue.cpp ConfigValue.h
        CronCommands.cpp
        DeviceCommands.cpp
        GatewayCallCommand.cpp
        GatewayCommand.cpp
        HistoryCommands.cpp
        ImportCommands.cpp
        NodeCommands.cpp
        NodeRunCommand.cpp
        OnboardCommand.cpp
        PermissionCommands.cpp
        AgentListCommands.cpp
        DoctorCommand.cpp
        ConfigureCommand.cpp
        RelayFollower.cpp RelayFollower.h
        SecurityCommands.cpp
        ServiceCommands.cpp
        SessionUpkeepCommands.cpp
        StatusCommand.cpp
        SessionCommands.cpp
        SkillCommands.cpp
        PluginCommands.cpp
        PluginText.cpp PluginText.h
        PluginAuthoringCommands.cpp
        Terminal.cpp Terminal.h
        TerminalApprover.cpp TerminalApprover.h
        ToolCommands.cpp
        UndoCommands.cpp
        UsageCommand.cpp
        WorkflowCommands.cpp
    PUBLIC wheelhouse_client
    PRIVATE wheelhouse_backup wheelhouse_config wheelhouse_cron wheelhouse_gateway CLI11::CLI11 Qt6::Network)

add_executable(wheelhouse main.cpp)
target_link_libraries(wheelhouse PRIVATE wheelhouse_cli)
target_precompile_headers(wheelhouse REUSE_FROM wheelhouse_precompiled)
