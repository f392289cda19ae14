pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.Theme

// The files of a `Changes` value, each with its diff a click away. It never scrolls by itself.
Column {
    id: root

    property var changes
    property int maximumFiles: 6
    // Gives each file a button to undo or redo it.
    property bool undoable: false
    property int extraFiles: 0
    readonly property var files: changes?.files ?? []
    readonly property int shown: Math.min(files.length, maximumFiles + extraFiles)
    readonly property int remaining: (changes?.total ?? 0) - shown

    signal fileTriggered(file: var)
    // The reader has made it grow.
    signal unfolded()

    objectName: "changeList"

    Repeater {
        model: root.shown

        ChangeRow {
            id: row

            required property int index

            width: root.width
            file: root.files[index] ?? { kind: "changed", path: "" }
            actionText: !root.undoable ? "" : file.undone ? qsTr("Redo this file") : qsTr("Undo this file")
            actionIcon: file.undone ? "redo-2" : "undo-2"
            onTriggered: root.fileTriggered(row.file)
            onToggled: {
                root.unfolded();
                row.open = !row.open;
            }
        }
    }
    Button {
        visible: root.shown < root.files.length
        text: qsTr("Show more (%n left)", "", root.remaining)
        iconName: "chevron-down"
        kind: Button.Ghost
        compact: true
        onClicked: {
            root.unfolded();
            root.extraFiles += 50;
        }
    }
    Label {
        padding: Theme.spaceS
        visible: root.remaining > 0 && root.shown === root.files.length
        text: qsTr("And %1 more").arg(root.remaining)
        font: Theme.smallFont
        color: Theme.colors.textFaint
    }
}
