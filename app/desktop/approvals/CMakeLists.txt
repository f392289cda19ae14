pkg_check_modules(TreeSitter REQUIRED IMPORTED_TARGET tree-sitter)

wheelhouse_qml_module(desktop_approvals URI Wheelhouse.App.Approvals
    SOURCES
        ApprovalQueue.cpp ApprovalQueue.h
        ClickGuard.cpp ClickGuard.h
        CommandHighlighter.cpp CommandHighlighter.h
        GrantList.cpp GrantList.h
        ShellTokens.cpp ShellTokens.h
    PUBLIC wheelhouse_desktop
    PRIVATE wheelhouse_policy PkgConfig::TreeSitter)
