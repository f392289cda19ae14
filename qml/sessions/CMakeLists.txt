wheelhouse_qml_module(qml_sessions URI Wheelhouse.Sessions
    QML_FILES
        AttachmentChips.qml
        BlockFrame.qml
        BudgetQuestion.qml
        ChangesCard.qml
        ChatView.qml
        CodeBlock.qml
        CompactionFold.qml
        ContextMeter.qml
        DiagramBlock.qml
        EmptyTimeline.qml
        FailureBanner.qml
        LongText.qml
        MarkdownDelegates.qml
        MarkdownItem.qml
        MarkdownText.qml
        MarkdownView.qml
        MarkupText.qml
        MessageInput.qml
        PathNotice.qml
        ProseBlock.qml
        QueuedMessages.qml
        ReasoningFold.qml
        ReasoningMenu.qml
        ReasoningPicker.qml
        ReplyEnding.qml
        SearchResults.qml
        SessionDialogs.qml
        SessionFiles.qml
        SessionItem.qml
        SessionMenu.qml
        SessionSidebar.qml
        SessionsPanel.qml
        SkillSuggestions.qml
        SubAgentsBanner.qml
        TableRowBlock.qml
        TimelineDelegates.qml
        TimelineItem.qml
        TimelineList.qml
        TimelineView.qml
        ToolCard.qml
        ToolHeader.qml
        TurnChanges.qml
        TurnFailure.qml
        UserMessage.qml
    ICONS
        archive brain download git-branch paperclip pin upload
        arrow-down book-open bot circle-stop clock compass corner-down-right ellipsis folder-open pencil rotate-cw shield-x shuffle
        square square-check
    PUBLIC wheelhouse_desktop_canvas wheelhouse_desktop_sessions wheelhouse_qml_approvals wheelhouse_qml_controls)
