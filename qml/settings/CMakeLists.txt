wheelhouse_qml_module(qml_settings URI Wheelhouse.Settings
    QML_FILES
        BackupPage.qml
        CheckPage.qml
        FilePage.qml
        FormPage.qml
        HistoryPage.qml
        ProfileCard.qml
        ProfileCards.qml
        ProviderCard.qml
        ProviderCards.qml
        SettingsPanel.qml
        SettingsSidebar.qml
    ICONS book-open box braces network palette plug-zap puzzle refresh-cw server sliders-horizontal stethoscope user
    PUBLIC wheelhouse_qml_forms wheelhouse_qml_setup wheelhouse_desktop_settings)
