wheelhouse_qml_module(qml_approvals URI Wheelhouse.Approvals
    QML_FILES
        AnswerArea.qml
        AnswerBar.qml
        AnswerButton.qml
        AnswerForm.qml
        ApprovalCard.qml
        ApprovalsPanel.qml
        BulkReview.qml
        CommandEdit.qml
        CommandPreview.qml
        InlineCard.qml
        Origin.qml
        Refusal.qml
        RequestCard.qml
        RuleChoice.qml
        RuleHint.qml
        RulesPage.qml
        UndoNote.qml
        VerdictList.qml
        WaitingPage.qml
        WaitingTime.qml
    SINGLETONS Wording.qml
    ICONS bot circle-question-mark eye history list-checks octagon-x square square-check user
    PUBLIC wheelhouse_desktop_approvals wheelhouse_qml_controls wheelhouse_qml_logs)
