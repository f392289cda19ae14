add_subdirectory(harness)

add_executable(test_ui main.cpp)
target_link_libraries(test_ui PRIVATE wheelhouse_ui_harness Qt6::QuickTest)
target_precompile_headers(test_ui REUSE_FROM wheelhouse_precompiled_quick)
set_target_properties(test_ui PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
add_test(NAME ui COMMAND test_ui)
set_tests_properties(ui PROPERTIES TIMEOUT 900)

wheelhouse_test(kit
    SOURCES kit/FakeClient.h kit/RecordListTest.cpp kit/UntrustedTextTest.cpp
    LIBRARIES wheelhouse_desktop)

set(pictures "${PROJECT_BINARY_DIR}/screenshots")
add_custom_target(screenshots
    COMMAND "${CMAKE_COMMAND}" -E env "WHEELHOUSE_TEST_SCREENSHOTS=${pictures}"
        "$<TARGET_FILE:test_ui>" -input "${CMAKE_CURRENT_SOURCE_DIR}/Screenshots.qml"
    COMMAND "${CMAKE_COMMAND}" -E copy "${pictures}/sessions-light.png" "${PROJECT_SOURCE_DIR}/docs/images/window.png"
    DEPENDS test_ui
    USES_TERMINAL VERBATIM)

add_executable(window_startup EXCLUDE_FROM_ALL bench/main.cpp)
target_link_libraries(window_startup PRIVATE wheelhouse_qml_shell)
target_precompile_headers(window_startup REUSE_FROM wheelhouse_precompiled_quick)
set_target_properties(window_startup PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
add_custom_target(bench_window COMMAND window_startup USES_TERMINAL)
