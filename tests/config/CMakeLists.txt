wheelhouse_test(config
    SOURCES
        ConfigMethodsTest.cpp
        ConfigRig.h
        EditPropertyTest.cpp
        EditTest.cpp
        FollowTest.cpp
        Json5Test.cpp
        KeyringTest.cpp
        MistakesTest.cpp
        ReferenceTest.cpp
        SecretsTest.cpp
        SettingsTest.cpp
    LIBRARIES wheelhouse_api wheelhouse_config)
target_compile_definitions(test_config_classes PRIVATE WHEELHOUSE_DOCS_DIR="${PROJECT_SOURCE_DIR}/docs")

add_custom_target(config_docs
    COMMAND "${CMAKE_COMMAND}" -E env WHEELHOUSE_WRITE_DOCS=1 $<TARGET_FILE:test_config> ReferenceTest
    COMMENT "Writing the config reference and the JSON Schema")
