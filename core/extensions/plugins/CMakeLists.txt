target_sources(wheelhouse_extensions PRIVATE
    Formats.h Plugin.h PluginRunner.h
    GrantedSecrets.cpp GrantedSecrets.h
    JsonSchema.cpp JsonSchema.h
    Npm.cpp Npm.h
    PluginEntry.cpp PluginEntry.h
    PluginNames.cpp PluginNames.h
    PluginRegistry.cpp PluginRegistry.h
    PluginScan.cpp PluginScan.h
    PluginSeal.cpp PluginSeal.h
    PluginStage.cpp PluginStage.h
    PluginSupervisor.cpp PluginSupervisor.h
    PluginTools.cpp PluginTools.h
    SchemaForm.cpp SchemaForm.h)
target_link_libraries(wheelhouse_extensions PUBLIC wheelhouse_config wheelhouse_store)
