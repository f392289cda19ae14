wheelhouse_qml_module(qml_plugins URI Wheelhouse.Plugins
    QML_FILES
        AgentPicker.qml
        DetailTabs.qml
        Disclosure.qml
        DiscoverPage.qml
        EnableDialog.qml
        FolderSource.qml
        HubSkill.qml
        InstallProgress.qml
        InstallReview.qml
        InstalledPage.qml
        NpmPackage.qml
        PluginDetail.qml
        PluginHeader.qml
        PluginLog.qml
        PluginSettingsPage.qml
        PluginTools.qml
        PluginsPanel.qml
        Prose.qml
        QueryPlaceholder.qml
        ReadmePage.qml
        RegistryPage.qml
        ServerSource.qml
        SkillDetail.qml
        SourcePage.qml
        StandingBanner.qml
        ToolEntry.qml
        ToolTrial.qml
        Toolbar.qml
    SINGLETONS Standing.qml
    ICONS book-open braces download list-checks package play puzzle refresh-cw scroll-text server sliders-horizontal
    PUBLIC wheelhouse_desktop_plugins wheelhouse_qml_agents wheelhouse_qml_sessions)
