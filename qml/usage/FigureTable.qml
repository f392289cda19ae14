pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// A name and its figures on each row. `headings` and each of `rows` are lists of texts.
Card {
    id: root

    required property var headings
    required property var rows
    property int mostRows: 20
    readonly property var cells: Array.from(headings).concat(...Array.from(rows).slice(0, mostRows).map(row => Array.from(row)))

    Layout.fillWidth: true
    implicitHeight: grid.implicitHeight + 2 * grid.y + (more.visible ? more.height : 0)
    visible: rows.length > 0
    Accessible.role: Accessible.Table
    Accessible.name: headings[0]

    GridLayout {
        id: grid

        x: Theme.spaceL
        y: Theme.spaceM
        width: root.width - 2 * x
        columns: root.headings.length
        columnSpacing: Theme.spaceM
        rowSpacing: Theme.spaceS

        Repeater {
            model: root.cells.length

            Label {
                required property int index
                readonly property bool isHeading: index < grid.columns
                readonly property bool isName: index % grid.columns === 0

                Layout.fillWidth: isName
                Layout.minimumWidth: isName ? 0 : Math.max(implicitWidth, root.width / 10)
                Layout.alignment: isName ? Qt.AlignLeft : Qt.AlignRight
                text: root.cells[index] ?? ""
                font: isHeading ? Theme.captionFont : isName ? Theme.strongFont : Theme.bodyFont
                color: isHeading ? Theme.colors.textMuted : Theme.colors.text
                horizontalAlignment: isName ? Text.AlignLeft : Text.AlignRight
            }
        }
    }
    Button {
        id: more

        x: Theme.spaceS
        y: root.height - height - Theme.spaceXs
        visible: root.rows.length > root.mostRows
        text: qsTr("Show more (%1 left)").arg(root.rows.length - root.mostRows)
        iconName: "chevron-down"
        kind: Button.Ghost
        compact: true
        onClicked: root.mostRows += 50
    }
}
