wheelhouse_qml_module(qml_controls URI Wheelhouse.Controls
    QML_FILES
        Badge.qml
        Banner.qml
        Button.qml
        CallStateBadge.qml
        Card.qml
        ComboBox.qml
        CopyButton.qml
        Dialog.qml
        DiffView.qml
        Divider.qml
        FieldBackground.qml
        FocusRing.qml
        Hint.qml
        Icon.qml
        IconButton.qml
        ItemList.qml
        Label.qml
        ListRow.qml
        Menu.qml
        MenuItem.qml
        OutputView.qml
        PanelHeader.qml
        Placeholder.qml
        PopupBackground.qml
        ScrollBar.qml
        ScrollPane.qml
        SegmentedControl.qml
        SelectableText.qml
        Spinner.qml
        TextArea.qml
        TextField.qml
        ToolTip.qml
    ICONS
        activity ban check chevron-down chevron-right chevron-up circle-slash copy file-diff file-pen file-plus
        file-text folder hand inbox info loader-circle plus search ship-wheel terminal trash-2 triangle-alert
        wrench x
    PUBLIC wheelhouse_qml_theme)
