wheelhouse_qml_module(qml_settings URI Wheelhouse.Settings
    QML_FILES
        CheckPage.qml
        FilePage.qml
        FormPage.qml
        HistoryPage.qml
        ProviderCard.qml
        ProviderCards.qml
        SettingsPanel.qml
        SettingsSidebar.qml
    ICONS book-open box braces network palette plug-zap puzzle refresh-cw server sliders-horizontal stethoscope
    PUBLIC wheelhouse_qml_forms wheelhouse_desktop_settings)
