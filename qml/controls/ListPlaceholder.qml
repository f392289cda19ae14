import QtQuick
import Wheelhouse.App

// Stands in for a list that is loading, has failed or is empty.
Placeholder {
    id: root

    required property RecordList list
    property string emptyIcon
    property string emptyTitle
    property string emptyMessage
    readonly property bool failed: list.problem !== ""

    visible: list.count === 0
    loading: list.loading
    tone: failed ? "deny" : "neutral"
    iconName: failed ? "triangle-alert" : emptyIcon
    title: failed ? qsTr("This list could not be loaded") : emptyTitle
    message: failed ? list.problem : emptyMessage

    Button {
        visible: root.failed
        text: qsTr("Try again")
        onClicked: root.list.reload()
    }
}
