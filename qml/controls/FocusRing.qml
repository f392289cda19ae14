import QtQuick
import Wheelhouse.Theme

Rectangle {
    anchors.fill: parent
    anchors.margins: -3
    radius: Theme.radius + 3
    color: Theme.colors.none
    border.width: 2
    border.color: Theme.colors.accent
}
