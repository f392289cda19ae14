wheelhouse_test(policy
    SOURCES
        CommandRulesTest.cpp DefaultsTest.cpp GrantsTest.cpp PathsTest.cpp PolicyRig.cpp PolicyRig.h
        PropertiesTest.cpp ToolRulesTest.cpp
    LIBRARIES wheelhouse_policy)

add_executable(bench_policy EXCLUDE_FROM_ALL Benchmark.cpp)
target_link_libraries(bench_policy PRIVATE wheelhouse_policy)
set_target_properties(bench_policy PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
