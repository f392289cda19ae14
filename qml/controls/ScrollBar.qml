import QtQuick
import QtQuick.Templates as T
import Wheelhouse.Theme

T.ScrollBar {
    id: root

    implicitWidth: 12
    implicitHeight: 12
    padding: 3
    minimumSize: 0.06
    hoverEnabled: true
    visible: size > 0 && size < 1

    contentItem: Rectangle {
        radius: 3
        color: root.hovered || root.pressed ? Theme.colors.textFaint : Theme.colors.borderStrong
    }
}
