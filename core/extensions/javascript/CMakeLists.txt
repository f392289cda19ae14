target_sources(wheelhouse_extensions PRIVATE
    HostFiles.h
    JavaScriptRunner.cpp JavaScriptRunner.h
    OpenClawManifest.cpp
    OpenClawSettings.cpp OpenClawSettings.h
    OpenCodeFile.cpp)
target_link_libraries(wheelhouse_extensions PRIVATE wheelhouse_config)
