wheelhouse_qml_module(ui_harness URI Wheelhouse.Testing
    SOURCES Harness.cpp Harness.h ItemTree.cpp ItemTree.h
    QML_FILES WindowTest.qml
    PUBLIC wheelhouse_qml_shell wheelhouse_test_support)
