wheelhouse_library(gateway
    SOURCES
        Connection.cpp Connection.h
        Frames.cpp Frames.h
        Host.cpp Host.h
        LocalConnection.cpp LocalConnection.h
        ProtocolEvents.cpp ProtocolEvents.h
        StateLock.cpp StateLock.h
        StoredToken.cpp StoredToken.h
        WebConnection.cpp WebConnection.h
        WebGateway.cpp WebGateway.h
    PUBLIC wheelhouse_api
    PRIVATE Qt6::Network Qt6::WebSockets)
