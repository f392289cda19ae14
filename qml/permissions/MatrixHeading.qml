import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Wheelhouse.Controls
import Wheelhouse.Theme

// The name of a column, which opens its menu.
T.Button {
    id: root

    property string caption

    leftPadding: 10
    rightPadding: Theme.spaceXs
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.description: caption
    Keys.onReturnPressed: clicked()

    contentItem: ColumnLayout {
        spacing: 0

        RowLayout {
            Layout.alignment: Qt.AlignBottom
            spacing: 2

            Label {
                Layout.maximumWidth: root.availableWidth - Theme.iconSize
                text: root.text
                font: Theme.strongFont
            }
            Icon {
                name: "chevron-down"
                size: Theme.smallIconSize
            }
        }
        Label {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: true
            text: root.caption
            font: Theme.captionFont
            color: Theme.colors.textFaint
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.hovered ? Theme.colors.hover : Theme.colors.none

        FocusRing { visible: root.visualFocus }
    }
}
