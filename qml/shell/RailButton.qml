import QtQuick
import QtQuick.Templates as T
import Wheelhouse.Controls
import Wheelhouse.Theme

Pressable {
    id: root

    required property string iconName
    property string hint
    property bool current: false
    property int badge: 0
    readonly property color ink: current || hovered ? Theme.colors.railTextActive : Theme.colors.railText
    readonly property bool titled: display !== T.AbstractButton.IconOnly
    readonly property bool roomy: height > Theme.scaled(46)

    implicitWidth: titled ? Theme.scaled(76) : Theme.scaled(38)
    implicitHeight: titled ? Theme.scaled(52) : Theme.scaled(26)
    Accessible.description: badge > 0 ? qsTr("%n waiting", "", badge) : hint

    background: Rectangle {
        radius: Theme.radius + 2
        color: root.current ? Theme.colors.railSelected : root.hovered ? Theme.colors.railHover : Theme.colors.none
        border.width: root.visualFocus ? 2 : 0
        border.color: Theme.colors.brass
    }

    Icon {
        id: icon

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((root.height - size - (root.titled ? title.height + title.anchors.topMargin : 0)) / 2)
        name: root.iconName
        size: root.roomy ? Theme.scaled(18) : Theme.iconSize
        color: root.ink
    }
    Label {
        id: title

        anchors.top: icon.bottom
        anchors.topMargin: root.roomy ? Theme.spaceXs : 1
        width: root.width
        visible: root.titled
        text: root.text
        font: Theme.captionFont
        color: root.ink
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.scaled(9)
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
    Rectangle {
        x: icon.x + Theme.scaled(13)
        y: Math.max(1, icon.y - 6)
        width: Math.max(height, count.implicitWidth + Theme.spaceS)
        height: Theme.scaled(16)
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
        shown: root.wantsHint
    }
}
