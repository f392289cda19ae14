# Defines wheelhouse::SyntaxHighlighting: the system's KSyntaxHighlighting for Qt 6 where there is
# one, and otherwise the static build that packaging/build-syntax-highlighting makes.
find_package(KF6SyntaxHighlighting CONFIG QUIET)
if(KF6SyntaxHighlighting_FOUND)
    add_library(wheelhouse::SyntaxHighlighting ALIAS KF6::SyntaxHighlighting)
    return()
endif()

# Version 5 keeps its KF5 name when built for Qt 6. The system's own KF5 package would bring in Qt 5.
set(prefix "${PROJECT_SOURCE_DIR}/build/deps")
find_package(KF5SyntaxHighlighting CONFIG QUIET PATHS "${prefix}" NO_DEFAULT_PATH)
if(NOT KF5SyntaxHighlighting_FOUND)
    message(FATAL_ERROR
        "KSyntaxHighlighting for Qt 6 is missing. Install libkf6syntaxhighlighting-dev, or run:\n"
        "  packaging/build-syntax-highlighting ${prefix}")
endif()
add_library(wheelhouse::SyntaxHighlighting ALIAS KF5::SyntaxHighlighting)
