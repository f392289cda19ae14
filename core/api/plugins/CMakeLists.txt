target_sources(wheelhouse_api PRIVATE
    PluginCalls.h
    PluginInstallMethods.cpp
    PluginMethods.cpp
    PluginSettingsMethods.cpp
    PluginViews.cpp)
