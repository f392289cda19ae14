pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App.Sessions
import Wheelhouse.Controls
import Wheelhouse.Theme

// Columns that do not fit go on below, in the same way for each row, so no cell is out of sight.
MarkdownItem {
    id: root

    required property list<string> cells
    required property list<int> alignments
    required property list<int> columnLengths
    readonly property list<int> widths: TextFit.columnWidths(columnLengths, bodyWidth)

    bodyHeight: flow.implicitHeight

    BlockFrame {
        anchors.fill: parent
        opens: root.opens
        closes: root.closes
        color: root.opens ? Theme.colors.sunken : Theme.colors.surface
    }
    Divider {
        width: root.bodyWidth
        visible: !root.opens
    }
    Flow {
        id: flow

        width: root.bodyWidth

        Repeater {
            model: root.cells.length

            MarkupText {
                required property int index

                width: root.widths[index] ?? 0
                padding: Theme.spaceS
                leftPadding: Theme.spaceM
                rightPadding: Theme.spaceM
                markup: root.cells[index] ?? ""
                font: root.opens ? Theme.strongFont : Theme.bodyFont
                horizontalAlignment: root.alignments[index] ?? Qt.AlignLeft
                Accessible.role: root.opens ? Accessible.ColumnHeader : Accessible.Cell
            }
        }
    }
}
