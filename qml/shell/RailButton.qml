import QtQuick
import QtQuick.Templates as T
import Wheelhouse.Controls
import Wheelhouse.Theme

T.AbstractButton {
    id: root

    required property string iconName
    property string hint
    property bool current: false
    property int badge: 0
    readonly property color ink: current || hovered ? Theme.colors.railTextActive : Theme.colors.railText

    implicitWidth: 76
    implicitHeight: display === T.AbstractButton.IconOnly ? 36 : 52
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.description: badge > 0 ? qsTr("%1 waiting").arg(badge) : hint
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: Theme.radius + 2
        color: root.current ? Theme.colors.railSelected : root.hovered ? Theme.colors.railHover : Theme.colors.none
        border.width: root.visualFocus ? 2 : 0
        border.color: Theme.colors.brass
    }

    Icon {
        id: icon

        anchors.horizontalCenter: parent.horizontalCenter
        y: 9
        name: root.iconName
        size: 18
        color: root.ink
    }
    Label {
        anchors.top: icon.bottom
        anchors.topMargin: Theme.spaceXs
        width: root.width
        visible: root.display !== T.AbstractButton.IconOnly
        text: root.text
        font: Theme.captionFont
        color: root.ink
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
    Rectangle {
        x: icon.x + 13
        y: 3
        width: Math.max(height, count.implicitWidth + Theme.spaceS)
        height: 16
        radius: 8
        visible: root.badge > 0
        color: Theme.colors.brass

        Label {
            id: count

            objectName: "railCount"
            anchors.centerIn: parent
            text: root.badge > 99 ? "99+" : root.badge
            font: Theme.captionFont
            color: Theme.colors.rail
            Accessible.ignored: true
        }
    }
    Hint {
        text: root.hint
        shown: root.hovered && !root.down
    }
}
