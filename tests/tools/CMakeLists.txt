wheelhouse_test(tools
    SOURCES
        EditingTest.cpp
        ExecTest.cpp
        OutputTest.cpp
        PatchTest.cpp
        ProcessTest.cpp
        ReadingTest.cpp
        ToolboxTest.cpp
        Workbench.cpp Workbench.h
    LIBRARIES wheelhouse_tools)
