pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.Theme

Card {
    id: root

    border.color: Theme.colors.borderStrong

    // A shadow from stacked outlines, as the software renderer has no blur.
    Repeater {
        model: [1, 3, 6]

        Rectangle {
            required property int modelData

            z: -1
            anchors.fill: parent
            anchors.margins: -modelData
            anchors.topMargin: -modelData / 3
            radius: root.radius + modelData
            color: Theme.colors.shadow
        }
    }
}
