pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App

// A tooltip for its parent, built only while `shown`.
Lazy {
    id: root

    property string text
    property bool shown

    anchors.fill: parent
    active: shown && text !== ""

    sourceComponent: ToolTip {
        text: root.text
        visible: true
    }
}
