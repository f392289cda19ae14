wheelhouse_test(desktop
    SOURCES
        ComposerTest.cpp
        HighlightingTest.cpp
        LiveRuntime.cpp LiveRuntime.h
        MarkdownTest.cpp
        SessionListTest.cpp
        TextFitTest.cpp
        TimelineTest.cpp
    LIBRARIES wheelhouse_client wheelhouse_desktop_sessions)
