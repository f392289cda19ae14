import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// The strip under something with unsaved changes. While `conflicted`, it asks whose version holds.
Rectangle {
    id: root

    property string message: qsTr("Unsaved changes")
    property string problem
    property bool busy
    property bool conflicted
    // Of two bars that show at once, only one may take Ctrl+S.
    property bool hasShortcut: true

    signal saveRequested
    signal discardRequested
    signal keepMineRequested
    signal takeTheirsRequested

    implicitHeight: row.implicitHeight + 2 * Theme.spaceM
    color: Theme.colors.sidebar

    Divider { width: root.width }
    RowLayout {
        id: row

        x: Theme.spaceL + 2
        y: Theme.spaceM
        width: root.width - x - Theme.spaceM
        spacing: Theme.spaceS

        Icon {
            name: root.problem || root.conflicted ? "triangle-alert" : "pencil-line"
            color: Theme.ink(root.conflicted ? "ask" : root.problem ? "deny" : "accent")
        }
        Label {
            Layout.fillWidth: true
            text: root.conflicted ? root.message : root.problem || root.message
            wrapMode: Text.Wrap
            maximumLineCount: 3
            elide: Text.ElideRight
        }
        Button {
            objectName: root.conflicted ? "takeTheirs" : "discardForm"
            text: root.conflicted ? qsTr("Use the file’s") : qsTr("Discard")
            onClicked: root.conflicted ? root.takeTheirsRequested() : root.discardRequested()
        }
        Button {
            objectName: "keepMine"
            visible: root.conflicted
            text: qsTr("Keep mine")
            onClicked: root.keepMineRequested()
        }
        Button {
            id: save

            objectName: "saveForm"
            enabled: !root.busy && !root.conflicted
            text: qsTr("Save")
            iconName: "check"
            kind: Button.Primary
            onClicked: root.saveRequested()
        }
    }
    Shortcut {
        sequence: "Ctrl+S"
        enabled: root.visible && root.hasShortcut && save.enabled
        onActivated: root.saveRequested()
    }
}
