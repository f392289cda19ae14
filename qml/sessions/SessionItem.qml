import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

ListRow {
    id: root

    required property string key
    required property string title
    required property string agentId
    required property string folderName
    required property string status
    required property bool scripted
    required property bool pinned
    required property bool archived
    required property double updatedAt
    required property string parentKey
    required property int depth
    readonly property string agentName: AgentNames.of(agentId)

    text: Format.sessionName(key, title)
    subtitle: parentKey ? qsTr("Sub-agent · %1").arg(agentName) : scripted ? qsTr("Scripted tour") : folderName ? qsTr("%1 in %2").arg(agentName).arg(folderName) : agentName
    iconName: depth > 0 ? "corner-down-right" : ""
    leftPadding: leftInset + 10 + Theme.spaceM * Math.max(0, depth - 1)
    focusPolicy: Qt.NoFocus

    Icon {
        objectName: "pinned"
        Layout.bottomMargin: root.status === "idle" ? Theme.spaceL : 0
        visible: root.pinned
        name: "pin"
        size: Theme.smallIconSize - 2
        color: Theme.colors.textMuted
        Accessible.name: qsTr("Pinned")
    }
    Badge {
        visible: root.status !== "idle"
        text: root.status === "waiting" ? qsTr("Waiting") : qsTr("Working")
        iconName: root.status === "waiting" ? "hand" : "activity"
        tone: root.status === "waiting" ? "ask" : "accent"
    }
    Label {
        Layout.bottomMargin: Theme.spaceL
        visible: root.status === "idle"
        text: Format.moment(root.updatedAt)
        font: Theme.captionFont
        color: Theme.colors.textFaint
    }
}
