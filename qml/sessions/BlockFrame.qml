import QtQuick
import Wheelhouse.Theme

// One row's share of a rounded box that spans several rows.
Item {
    id: root

    property bool opens
    property bool closes
    property alias color: box.color

    clip: !opens || !closes

    Rectangle {
        id: box

        anchors.fill: parent
        anchors.topMargin: root.opens ? 0 : -2 * radius
        anchors.bottomMargin: root.closes ? 0 : -2 * radius
        radius: Theme.radius + 2
        color: Theme.colors.sunken
        border.color: Theme.colors.border
    }
}
