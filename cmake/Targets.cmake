# What all of our own C++ is compiled with.
add_library(wheelhouse_options INTERFACE)
target_include_directories(wheelhouse_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(wheelhouse_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
# Executables too, or they could not reuse the libraries' precompiled headers.
target_compile_options(wheelhouse_options INTERFACE -fPIC)
target_compile_definitions(wheelhouse_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_URL_CAST_FROM_STRING)

# wheelhouse_library(<subject> SOURCES ... [PUBLIC ...] [PRIVATE ...]) makes the static library
# wheelhouse_<subject>. It may use only what it links, which keeps the layers apart.
function(wheelhouse_library subject)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    set(target wheelhouse_${subject})
    add_library(${target} STATIC ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC wheelhouse_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_precompile_headers(${target} REUSE_FROM wheelhouse_precompiled)
endfunction()

# wheelhouse_test(<subject> SOURCES ... [LIBRARIES ...]) makes one executable, test_<subject>,
# for all the test classes of a subject.
function(wheelhouse_test subject)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    set(target test_${subject})
    add_library(${target}_classes OBJECT ${arg_SOURCES})
    target_link_libraries(${target}_classes PUBLIC wheelhouse_test_support ${arg_LIBRARIES})
    target_precompile_headers(${target}_classes REUSE_FROM wheelhouse_precompiled_tests)
    add_executable(${target})
    target_link_libraries(${target} PRIVATE ${target}_classes wheelhouse_test_main)
    set_target_properties(${target} PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    add_test(NAME ${subject} COMMAND ${target})
    set_tests_properties(${subject} PROPERTIES TIMEOUT 600)
endfunction()

# wheelhouse_precompiled_header(<target> HEADERS ... LIBRARIES ...) compiles headers once for
# other targets to reuse.
function(wheelhouse_precompiled_header target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    file(CONFIGURE OUTPUT "${target}.cpp" CONTENT "")
    add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
    target_link_libraries(${target} PRIVATE wheelhouse_options ${arg_LIBRARIES})
    target_precompile_headers(${target} PRIVATE ${arg_HEADERS})
    set_target_properties(${target} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
endfunction()

set(WHEELHOUSE_COMMON_HEADERS
    <QCoreApplication> <QCoroFuture> <QCoroTask> <QDateTime> <QDir> <QFile> <QFuture> <QHash> <QJsonArray>
    <QJsonDocument> <QJsonObject> <QLoggingCategory> <QObject> <QPointer> <QPromise> <QRegularExpression> <QSet>
    <QTimer> <QUrl> <algorithm> <expected> <functional> <memory> <optional> <ranges> <stop_token> <variant>)
