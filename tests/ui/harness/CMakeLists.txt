wheelhouse_qml_module(ui_harness URI Wheelhouse.Testing
    SOURCES
        BareEnvironment.cpp BareEnvironment.h
        ContrastWalk.cpp KeyboardWalk.cpp LayoutWalk.cpp NamingWalk.cpp Walks.h
        FakeDesktop.cpp FakeDesktop.h
        FakeInputMethod.h
        FarGateway.cpp FarGateway.h
        Harness.cpp Harness.h
        Inspector.cpp Inspector.h
        ItemFacts.cpp ItemFacts.h
        ItemTree.cpp ItemTree.h
        PrivateBus.cpp PrivateBus.h
        Stopwatch.cpp Stopwatch.h
    QML_FILES WindowTest.qml
    PUBLIC wheelhouse_qml_shell wheelhouse_test_rig wheelhouse_test_support
    PRIVATE Qt6::GuiPrivate Qt6::QuickPrivate)
