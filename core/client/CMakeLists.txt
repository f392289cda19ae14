wheelhouse_library(client
    SOURCES
        ApiClient.cpp ApiClient.h
        LinkWorker.cpp LinkWorker.h
        RuntimeLink.cpp RuntimeLink.h
    PUBLIC wheelhouse_base
    PRIVATE wheelhouse_gateway Qt6::Network)
