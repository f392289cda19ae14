wheelhouse_qml_module(desktop URI Wheelhouse.App
    SOURCES
        CaretRest.cpp CaretRest.h
        ColorSchemeWatcher.cpp ColorSchemeWatcher.h
        CompositionGuard.cpp CompositionGuard.h
        Desktop.cpp Desktop.h
        DiffModel.cpp DiffModel.h
        Engine.cpp Engine.h
        EventWatch.cpp EventWatch.h
        FolderBrowser.cpp FolderBrowser.h
        Format.cpp Format.h
        GatewayChooser.cpp GatewayChooser.h
        IconProvider.cpp IconProvider.h
        LayoutRepair.h
        Lazy.cpp Lazy.h
        LazyList.cpp LazyList.h
        Lookup.cpp Lookup.h
        MediaProvider.cpp MediaProvider.h
        OutputTail.cpp OutputTail.h
        Query.cpp Query.h
        RecordList.cpp RecordList.h
        Request.cpp Request.h
        Runtime.cpp Runtime.h
        ScreenReaderGuard.cpp ScreenReaderGuard.h
        ScriptCopy.h
        SerialWorker.h
        SessionIndex.cpp SessionIndex.h
        Whereabouts.h
        WindowHost.cpp WindowHost.h
    PUBLIC wheelhouse_base wheelhouse_client wheelhouse_config
    PRIVATE wheelhouse_markdown_tree Qt6::DBus Qt6::Svg)
