wheelhouse_qml_module(desktop_logs URI Wheelhouse.App.Logs
    SOURCES
        CallLog.cpp CallLog.h
        LiveOutput.h
        ProcessList.cpp ProcessList.h
        ProcessOutput.cpp ProcessOutput.h
    PUBLIC wheelhouse_desktop)
