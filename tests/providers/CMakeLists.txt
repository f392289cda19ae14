wheelhouse_test(providers
    SOURCES
        Conversation.h Streams.h
        FailureTest.cpp ModelsTest.cpp RequestTest.cpp StreamTest.cpp
    LIBRARIES wheelhouse_providers)
