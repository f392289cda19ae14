target_sources(wheelhouse_api PRIVATE AgentMethods.cpp)
