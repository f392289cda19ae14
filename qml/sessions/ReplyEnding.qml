import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Under a finished reply: how it ended, when, and from which model.
TimelineItem {
    id: root

    required property string outcome
    required property double timestamp
    readonly property string note: ({
        aborted: qsTr("Stopped"),
        length: qsTr("Cut off at the model's length limit"),
        silent: qsTr("The model gave no answer")
    })[outcome] ?? ""

    gap: note ? Theme.spaceS : 2
    bodyHeight: Theme.compactHeight

    Row {
        height: root.bodyHeight
        spacing: 6

        Badge {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.note !== ""
            text: root.note
            iconName: root.outcome === "aborted" ? "circle-stop" : "triangle-alert"
            tone: root.outcome === "aborted" ? "neutral" : "ask"
        }
        Label {
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, root.bodyWidth / 2)
            text: Format.moment(root.timestamp) + (root.content && `  ·  ${root.content}`)
            font: Theme.captionFont
            color: Theme.colors.textFaint
        }
        CopyButton {
            objectName: "copyMessage"
            visible: content !== ""
            text: qsTr("Copy message")
            content: root.timeline.messageText(root.index)
        }
    }
}
