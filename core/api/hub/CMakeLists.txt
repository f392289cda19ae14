target_sources(wheelhouse_api PRIVATE HubMethods.cpp)
