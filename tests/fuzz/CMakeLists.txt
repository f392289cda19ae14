add_library(wheelhouse_fuzz_targets OBJECT
    AddressFuzz.cpp
    ArchiveFuzz.cpp
    ChatEventsFuzz.cpp
    ChatTextFuzz.cpp
    ConfigFuzz.cpp
    DiffFuzz.cpp
    DrawingFuzz.cpp
    ExpressionFuzz.cpp
    FramesFuzz.cpp
    HttpFuzz.cpp
    Json5Fuzz.cpp
    JsonLinesFuzz.cpp
    MarkdownFuzz.cpp
    MoveInFuzz.cpp
    OutlineFuzz.cpp
    OutputFuzz.cpp
    PageFuzz.cpp
    PatchFuzz.cpp
    PipelineFuzz.cpp
    ProviderFuzz.cpp
    RepliesFuzz.cpp
    RobotsFuzz.cpp
    RulesFuzz.cpp
    ScheduleFuzz.cpp
    SchemaFuzz.cpp
    ShellFuzz.cpp
    SkillFuzz.cpp
    TranscriptFuzz.cpp
    WorkflowFuzz.cpp
    Fuzzing.cpp Fuzzing.h)
target_link_libraries(wheelhouse_fuzz_targets PUBLIC
    wheelhouse_browser wheelhouse_canvas wheelhouse_channels wheelhouse_client wheelhouse_cron wheelhouse_gateway
    wheelhouse_desktop_approvals wheelhouse_markdown wheelhouse_movein wheelhouse_page_reader wheelhouse_test_support
    wheelhouse_transcripts wheelhouse_web wheelhouse_workflows)
target_precompile_headers(wheelhouse_fuzz_targets REUSE_FROM wheelhouse_precompiled_tests)
set_target_properties(wheelhouse_fuzz_targets PROPERTIES AUTOMOC OFF)

wheelhouse_test(fuzz SOURCES SeedsTest.cpp LIBRARIES wheelhouse_fuzz_targets)
target_link_libraries(test_fuzz PRIVATE wheelhouse_fuzz_targets)

# Every build compiles this, so that lint reads it. Only the preset `address` can link it.
add_library(wheelhouse_fuzz_main OBJECT main.cpp)
target_link_libraries(wheelhouse_fuzz_main PRIVATE wheelhouse_test_support)
target_precompile_headers(wheelhouse_fuzz_main REUSE_FROM wheelhouse_precompiled_tests)
set_target_properties(wheelhouse_fuzz_main PROPERTIES AUTOMOC OFF)

if(WHEELHOUSE_SANITIZER STREQUAL "address")
    execute_process(
        COMMAND "${CMAKE_CXX_COMPILER}" "-print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a"
        OUTPUT_VARIABLE libFuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE wheelhouse_fuzz_main wheelhouse_fuzz_targets "${libFuzzer}")
    set_target_properties(fuzz PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
endif()
