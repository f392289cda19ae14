add_subdirectory(sessions)
