wheelhouse_qml_module(qml_controls URI Wheelhouse.Controls
    QML_FILES
        Badge.qml
        Banner.qml
        Button.qml
        CallStateBadge.qml
        Card.qml
        ChangeList.qml
        ChangeRow.qml
        ChoiceBox.qml
        CodeBox.qml
        ComboBox.qml
        CopyButton.qml
        DetailQuery.qml
        Dialog.qml
        DiffView.qml
        Divider.qml
        Fact.qml
        FieldBackground.qml
        FilePicker.qml
        FocusRing.qml
        Hint.qml
        Icon.qml
        IconButton.qml
        ItemList.qml
        Label.qml
        ListPlaceholder.qml
        ListRow.qml
        Menu.qml
        MenuItem.qml
        OutputView.qml
        PanelHeader.qml
        Picture.qml
        PictureStrip.qml
        PictureViewer.qml
        PathDialog.qml
        Placeholder.qml
        PopupBackground.qml
        Pressable.qml
        RecordBrowser.qml
        Repeater.qml
        ScrollBar.qml
        ScrollPane.qml
        Section.qml
        SegmentedControl.qml
        SelectableText.qml
        SessionLink.qml
        SessionName.qml
        Spinner.qml
        TabbedPanel.qml
        TextArea.qml
        TextField.qml
        ToolTip.qml
    SINGLETONS AgentNames.qml ChangeWording.qml Navigation.qml
    ICONS
        activity arrow-up ban check chevron-down chevron-right chevron-up circle-check circle-slash copy file-diff file-pen
        globe
        file-plus file-text folder hand inbox info loader-circle messages-square plus search shield-check ship-wheel
        redo-2 terminal trash-2 triangle-alert undo-2 wrench x
    PUBLIC wheelhouse_qml_theme)
