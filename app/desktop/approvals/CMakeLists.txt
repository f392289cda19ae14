wheelhouse_qml_module(desktop_approvals URI Wheelhouse.App.Approvals
    SOURCES
        ApprovalQueue.cpp ApprovalQueue.h
        ClickGuard.cpp ClickGuard.h
        GrantList.cpp GrantList.h
    PUBLIC wheelhouse_desktop)
