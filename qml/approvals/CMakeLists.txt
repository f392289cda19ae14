wheelhouse_qml_module(qml_approvals URI Wheelhouse.Approvals
    QML_FILES ApprovalCard.qml
    PUBLIC wheelhouse_qml_controls)
