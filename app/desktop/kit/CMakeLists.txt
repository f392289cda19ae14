wheelhouse_qml_module(desktop URI Wheelhouse.App
    SOURCES
        Desktop.cpp Desktop.h
        DiffModel.cpp DiffModel.h
        Format.cpp Format.h
        IconProvider.cpp IconProvider.h
        OutputTail.cpp OutputTail.h
        Runtime.cpp Runtime.h
    PUBLIC wheelhouse_base wheelhouse_client
    PRIVATE Qt6::Svg)
