target_sources(wheelhouse_extensions PRIVATE
    FilledProgram.cpp FilledProgram.h
    ManifestFields.cpp ManifestFields.h
    Placeholders.cpp Placeholders.h
    ScriptTemplate.cpp ScriptTemplate.h
    WorkovaCommand.cpp WorkovaCommand.h
    WorkovaManifest.cpp
    WorkovaRunner.cpp)
target_link_libraries(wheelhouse_extensions PRIVATE wheelhouse_config)
