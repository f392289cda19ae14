wheelhouse_qml_module(qml_usage URI Wheelhouse.Usage
    QML_FILES
        BudgetCard.qml
        BudgetDialog.qml
        DailyChart.qml
        FigureTable.qml
        FigureTile.qml
        LimitField.qml
        UsagePanel.qml
        UsageReport.qml
        UsageSidebar.qml
    SINGLETONS Figures.qml
    ICONS gauge users
    PUBLIC wheelhouse_qml_charts wheelhouse_qml_controls)
