include(${PROJECT_SOURCE_DIR}/cmake/SyntaxHighlighting.cmake)

pkg_check_modules(cmark_gfm REQUIRED IMPORTED_TARGET libcmark-gfm)

wheelhouse_library(markdown
    SOURCES
        BlockCollector.cpp BlockCollector.h
        Highlighting.cpp Highlighting.h
        InlineMarkup.cpp InlineMarkup.h
        Links.cpp Links.h
        MarkdownBlock.h
        MarkdownDocument.cpp MarkdownDocument.h
        MarkdownStream.cpp MarkdownStream.h
        NodeWalk.h
        TextPieces.cpp TextPieces.h
    PUBLIC wheelhouse_base
    PRIVATE PkgConfig::cmark_gfm wheelhouse::SyntaxHighlighting Qt6::Gui)
