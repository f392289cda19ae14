pragma ComponentBehavior: Bound

import QtQuick

// A tooltip for its parent, built only while `shown`.
Loader {
    id: root

    property string text
    property bool shown

    anchors.fill: parent
    active: shown && text !== ""

    sourceComponent: ToolTip {
        parent: root
        text: root.text
        visible: true
    }
}
