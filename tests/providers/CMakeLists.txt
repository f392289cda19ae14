wheelhouse_test(providers
    SOURCES
        Conversation.h Streams.h
        FailureTest.cpp ModelsTest.cpp RequestTest.cpp SetupTest.cpp StreamTest.cpp TourTest.cpp
    LIBRARIES wheelhouse_api wheelhouse_test_rig)
