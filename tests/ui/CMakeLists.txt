add_subdirectory(harness)

function(wheelhouse_ui_program target source)
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE wheelhouse_options Qt6::Quick QCoro6::Core ${ARGN})
    target_precompile_headers(${target} REUSE_FROM wheelhouse_precompiled_quick)
    set_target_properties(${target} PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
endfunction()

wheelhouse_ui_program(test_ui main.cpp wheelhouse_ui_harness Qt6::QuickTest)
add_dependencies(test_ui wheelhouse)
add_test(NAME ui COMMAND test_ui)
# The longest test starts first.
set_tests_properties(ui PROPERTIES TIMEOUT 1800 COST 1000)

wheelhouse_test(kit
    SOURCES kit/ColorSchemeTest.cpp kit/FakeClient.h kit/RecordListTest.cpp kit/UntrustedTextTest.cpp
        kit/ShellTokensTest.cpp harness/PrivateBus.cpp
    LIBRARIES wheelhouse_desktop_approvals Qt6::DBus)

wheelhouse_test(charts SOURCES canvas/ChartLogicTest.cpp LIBRARIES wheelhouse_desktop_charts)
add_custom_target(bench_chart COMMAND test_ui -input "${CMAKE_CURRENT_SOURCE_DIR}/canvas/Bench.qml" USES_TERMINAL)

set(pictures "${PROJECT_BINARY_DIR}/screenshots")
add_custom_target(screenshots
    COMMAND "${CMAKE_COMMAND}" -E env "WHEELHOUSE_TEST_SCREENSHOTS=${pictures}"
        "$<TARGET_FILE:test_ui>" -input "${CMAKE_CURRENT_SOURCE_DIR}/Screenshots.qml"
    COMMAND "${CMAKE_COMMAND}" -E env "WHEELHOUSE_TEST_SCREENSHOTS=${pictures}"
        "$<TARGET_FILE:test_ui>" -input "${CMAKE_CURRENT_SOURCE_DIR}/canvas/Screenshots.qml"
    COMMAND "${CMAKE_COMMAND}" -E copy "${pictures}/sessions-light.png" "${PROJECT_SOURCE_DIR}/docs/images/window.png"
    DEPENDS test_ui
    USES_TERMINAL VERBATIM)

wheelhouse_ui_program(bare_window bench/BareWindow.cpp)
wheelhouse_ui_program(window_startup bench/main.cpp wheelhouse_qml_shell)
target_compile_definitions(window_startup PRIVATE WHEELHOUSE_ICON="${PROJECT_SOURCE_DIR}/resources/icons/wheelhouse.svg")
wheelhouse_ui_program(window_at_work bench/WindowAtWork.cpp wheelhouse_ui_harness wheelhouse_history)
target_sources(window_at_work PRIVATE bench/LongSession.cpp bench/Panels.cpp bench/Stage.cpp bench/Streaming.cpp)
set_target_properties(window_at_work PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(bench_window COMMAND window_startup "$<TARGET_FILE:bare_window>" COMMAND window_at_work USES_TERMINAL)
add_custom_target(bench_window_growth
    COMMAND test_ui -input "${CMAKE_CURRENT_SOURCE_DIR}/bench/growth/Growth.qml" USES_TERMINAL)
