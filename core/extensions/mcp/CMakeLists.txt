target_sources(wheelhouse_extensions PRIVATE
    HttpTransport.cpp
    McpContent.cpp McpContent.h
    McpHeaders.cpp McpHeaders.h
    McpRunner.cpp
    McpSession.cpp McpSession.h
    McpTransport.h
    StdioTransport.cpp)
target_link_libraries(wheelhouse_extensions PRIVATE wheelhouse_config wheelhouse_providers Qt6::Network)
