wheelhouse_qml_module(qml_setup URI Wheelhouse.Setup
    QML_FILES
        CareOption.qml
        ConnectionStep.qml
        ModelStep.qml
        ProviderForm.qml
        ProviderList.qml
        SetupPanel.qml
        Step.qml
        TourOffer.qml
    ICONS arrow-right cloud compass external-link hard-drive key-round link plug scale shield zap
    PUBLIC wheelhouse_qml_controls)
