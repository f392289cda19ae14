import QtQuick
import Wheelhouse.App
import Wheelhouse.Theme

// The end of a program's output. It never scrolls by itself, so it can sit in a list.
Rectangle {
    id: root

    property string text
    property int maximumLines: 12
    property bool expanded: false
    readonly property int expandedLines: 400

    implicitHeight: column.implicitHeight + 2 * column.y
    radius: Theme.radius
    color: Theme.colors.sunken
    border.color: Theme.colors.border

    OutputTail {
        id: tail

        source: root.text
        maximumLines: root.expanded ? root.expandedLines : root.maximumLines
    }
    HoverHandler { id: hover }
    Column {
        id: column

        x: Theme.spaceM
        y: 10
        width: root.width - 2 * x
        spacing: Theme.spaceXs

        Button {
            x: -leftPadding
            visible: tail.shortened || root.expanded
            text: root.expanded ? qsTr("Show less") : qsTr("Show earlier output")
            iconName: root.expanded ? "chevron-down" : "chevron-up"
            kind: Button.Ghost
            compact: true
            onClicked: root.expanded = !root.expanded
        }
        Label {
            visible: tail.shortened && root.expanded
            text: qsTr("Only the end is shown. Copy takes the earlier part too.")
            font: Theme.smallFont
            color: Theme.colors.textFaint
        }
        SelectableText {
            width: column.width
            text: tail.text
            font: Theme.monoSmallFont
        }
    }
    CopyButton {
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: 6
        opacity: hover.hovered || visualFocus ? 1 : 0
        kind: Button.Secondary
        content: root.text
    }
}
