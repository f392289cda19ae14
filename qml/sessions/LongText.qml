import QtQuick
import Wheelhouse.App.Sessions
import Wheelhouse.Controls
import Wheelhouse.Theme

// Plain text of any length. It lays out the first few `pieces`, and offers more.
Item {
    id: root

    property string content
    property int pieces: 1
    property alias font: body.font
    property alias color: body.color
    readonly property string shown: TextFit.head(content, pieces)
    readonly property bool shortened: shown.length < content.length
    readonly property real textWidth: body.contentWidth

    signal moreRequested(pieces: int)

    implicitHeight: body.implicitHeight + (shortened ? more.height + Theme.spaceXs : 0)

    SelectableText {
        id: body

        width: root.width
        text: root.shown.endsWith("\n") ? root.shown.slice(0, -1) : root.shown
    }
    Button {
        id: more

        anchors.bottom: parent.bottom
        x: -leftPadding
        visible: root.shortened
        text: qsTr("Show more")
        iconName: "chevron-down"
        kind: Button.Ghost
        compact: true
        onClicked: root.moreRequested(root.pieces + 2)
    }
}
