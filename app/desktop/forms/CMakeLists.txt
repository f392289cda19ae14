include(${PROJECT_SOURCE_DIR}/cmake/SyntaxHighlighting.cmake)

wheelhouse_qml_module(desktop_forms URI Wheelhouse.App.Forms
    SOURCES
        CodeDocument.cpp CodeDocument.h
        ConfigForm.cpp ConfigForm.h
        Form.cpp Form.h
        FormDraft.cpp FormDraft.h
        FormOutline.cpp FormOutline.h
        FormRows.cpp FormRows.h
        ItemOrigins.cpp ItemOrigins.h
    PUBLIC wheelhouse_desktop
    PRIVATE wheelhouse_config wheelhouse::SyntaxHighlighting)
