add_subdirectory(theme)
add_subdirectory(controls)
add_subdirectory(approvals)
add_subdirectory(sessions)
