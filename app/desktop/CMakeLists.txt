include(QmlModule.cmake)

add_subdirectory(kit)
add_subdirectory(markdown)
add_subdirectory(sessions)
