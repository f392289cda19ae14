wheelhouse_test(cli
    SOURCES
        AgentCommandTest.cpp
        CommandsTest.cpp
        Console.cpp Console.h
        AgentListCommandsTest.cpp
        ConfigCommandsTest.cpp
        SecurityCommandsTest.cpp
    LIBRARIES wheelhouse_test_rig)
add_dependencies(test_cli wheelhouse)
