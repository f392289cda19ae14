import QtQuick
import Wheelhouse.Theme

Rectangle {
    property bool focused

    radius: Theme.radius
    color: Theme.colors.surface
    border.width: focused ? 2 : 1
    border.color: focused ? Theme.colors.accent : Theme.colors.borderStrong
}
