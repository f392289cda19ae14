target_sources(wheelhouse_extensions PRIVATE Formats.h Plugin.h PluginRunner.h)
