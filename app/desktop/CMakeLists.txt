include(QmlModule.cmake)

add_subdirectory(kit)
add_subdirectory(approvals)
add_subdirectory(logs)
add_subdirectory(markdown)
add_subdirectory(sessions)

add_executable(wheelhouse-desktop main.cpp)
target_link_libraries(wheelhouse-desktop PRIVATE wheelhouse_qml_shell)
target_precompile_headers(wheelhouse-desktop REUSE_FROM wheelhouse_precompiled_quick)
set_target_properties(wheelhouse-desktop PROPERTIES AUTOMOC OFF)
set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
qt_add_resources(wheelhouse-desktop application_icon PREFIX /wheelhouse BASE "${icons}" FILES "${icons}/wheelhouse.svg")
