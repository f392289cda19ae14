pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Theme

// What all rows of a form share: the indent, a reset or remove button, and a problem below.
Item {
    id: root

    default property alias content: line.data
    property Form form
    required property int index
    required property string kind
    required property string type
    required property var path
    required property string name
    required property int depth
    required property string label
    required property string help
    required property bool isSet
    required property bool isEntry
    required property string problem
    property Item input: root
    property int padding: Theme.spaceS
    // Fixed: a size hint that follows the row's width changes during layout, and Qt 6.4 then misses it.
    readonly property int editorWidth: Theme.scaled(250)
    readonly property bool standsAlone: kind !== "add"
    readonly property bool ruled: depth === 0 && index > 0 && standsAlone

    implicitHeight: column.implicitHeight + column.y + padding

    Divider {
        width: root.width
        y: Theme.spaceXs
        visible: root.ruled
    }
    Repeater {
        model: root.depth

        Rectangle {
            required property int index

            x: index * Theme.spaceL + 6
            width: 1
            height: root.height
            color: Theme.colors.border
        }
    }
    ColumnLayout {
        id: column

        x: root.depth * Theme.spaceL + (root.depth > 0 ? Theme.spaceXs : 0)
        y: root.padding + (root.ruled ? Theme.spaceS : 0)
        width: root.width - x - clear.width - Theme.spaceXs
        spacing: Theme.spaceXs

        RowLayout {
            id: line

            spacing: Theme.spaceM
        }
        Label {
            Layout.fillWidth: true
            visible: text !== "" && root.standsAlone
            text: root.problem
            font: Theme.smallFont
            color: Theme.colors.deny
            wrapMode: Text.Wrap
            horizontalAlignment: root.kind === "value" ? Text.AlignRight : Text.AlignLeft
            Accessible.role: Accessible.AlertMessage
        }
    }
    IconButton {
        id: clear

        objectName: `${root.isEntry ? "remove" : "reset"}:${root.name}`
        x: root.width - width
        y: column.y + Math.round((line.height - height) / 2)
        visible: root.isSet && root.standsAlone && (root.isEntry || root.kind !== "group")
        text: root.isEntry ? qsTr("Remove") : qsTr("Reset")
        iconName: root.isEntry ? "x" : "rotate-ccw"
        compact: true
        Accessible.description: root.label
        onClicked: root.form.unset(root.path)
    }
}
