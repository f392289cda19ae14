import QtQuick
import Wheelhouse.Theme

Rectangle {
    id: root

    property string text
    property string iconName
    property string tone: "neutral"

    implicitWidth: row.implicitWidth + 14
    implicitHeight: 20
    radius: height / 2
    color: Theme.wash(tone)

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.spaceXs

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.iconName !== ""
            name: root.iconName
            size: 12
            color: Theme.ink(root.tone)
        }
        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: root.text
            font: Theme.captionFont
            color: Theme.ink(root.tone)
        }
    }
}
