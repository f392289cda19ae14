find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark_gfm REQUIRED IMPORTED_TARGET GLOBAL libcmark-gfm)

wheelhouse_library(markdown_tree
    SOURCES
        NodeWalk.h
        ParseMarkdown.cpp ParseMarkdown.h
        PlainLine.cpp PlainLine.h
    PUBLIC wheelhouse_base PkgConfig::cmark_gfm)
