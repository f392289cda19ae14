add_subdirectory(markdown)
add_subdirectory(sessions)
