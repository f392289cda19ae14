import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// Denies a request with a reason, and may end the turn too.
AnswerForm {
    id: root

    function deny(stopTurn: bool) {
        root.answered({ decision: "deny", reason: reason.text, stopTurn });
    }

    Component.onCompleted: reason.forceActiveFocus()

    TextField {
        id: reason

        objectName: "denyReason"
        Layout.fillWidth: true
        placeholderText: qsTr("Tell the agent why, or what to do instead (optional)")
        onAccepted: root.deny(false)
    }
    RowLayout {
        spacing: Theme.spaceS

        Button {
            objectName: "deny"
            enabled: root.armed
            text: qsTr("Deny")
            iconName: "x"
            kind: Button.Danger
            onClicked: root.deny(false)
        }
        Button {
            objectName: "denyAndStop"
            // A call made from the command line belongs to no turn.
            visible: Boolean(root.approval.request.runId)
            enabled: root.armed
            text: qsTr("Deny and stop the turn")
            iconName: "octagon-x"
            kind: Button.Danger
            onClicked: root.deny(true)
        }
        Button {
            objectName: "cancelAnswer"
            text: qsTr("Cancel")
            onClicked: root.cancelled()
        }
    }
}
