target_sources(wheelhouse_api PRIVATE PluginMethods.cpp)
