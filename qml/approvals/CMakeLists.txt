wheelhouse_qml_module(qml_approvals URI Wheelhouse.Approvals
    QML_FILES
        AnswerBar.qml
        ApprovalCard.qml
        ApprovalsPanel.qml
        RequestCard.qml
        RulesPage.qml
        VerdictList.qml
        WaitingPage.qml
    SINGLETONS Wording.qml
    ICONS circle-question-mark history list-checks
    PUBLIC wheelhouse_desktop_approvals wheelhouse_qml_controls wheelhouse_qml_logs)
