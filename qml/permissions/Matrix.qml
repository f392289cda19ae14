pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Tools down the side, and `columns` of {name, caption, target, cells} across. Both headings stay in view.
Card {
    id: root

    required property var tools
    required property var columns
    readonly property int rowHeight: Theme.scaled(42)
    readonly property int headingHeight: Theme.scaled(54)
    readonly property int fewTools: columns.length > 4 ? 0 : 40
    readonly property int sideWidth: Theme.scaled(164)
    readonly property int columnWidth: Math.max(Theme.scaled(104), Math.min(Theme.scaled(190), Math.floor((grid.width - Theme.spaceS) / Math.max(1, columns.length))))

    signal headingClicked(column: var, heading: Item)
    signal proposed(change: var)

    function reveal(cell: Item) {
        const at = cell.mapToItem(grid.contentItem, 0, 0);
        grid.contentX = Math.min(at.x, Math.max(grid.contentX, at.x + cell.width - grid.width));
        grid.contentY = Math.max(0, Math.min(at.y, Math.max(grid.contentY, at.y + cell.height - grid.height)));
    }

    implicitHeight: headingHeight + tools.length * rowHeight + 2 * Theme.spaceXs + 2

    DecisionMenu {
        id: menu

        onChosen: change => root.proposed(change)
    }
    Flickable {
        x: root.sideWidth
        width: grid.width
        height: root.headingHeight
        contentWidth: grid.contentWidth
        contentX: grid.contentX
        interactive: false
        clip: true

        Across {
            delegate: MatrixHeading {
                id: heading

                required property int index
                readonly property var column: root.columns[index]

                objectName: `heading:${column?.name}`
                y: 6
                width: root.columnWidth - 6
                height: root.headingHeight - Theme.scaled(12)
                text: column?.name ?? ""
                caption: column?.caption ?? ""
                onClicked: root.headingClicked(column, heading)
                onActiveFocusChanged: {
                    if (activeFocus)
                        root.reveal(heading);
                }
            }
        }
    }
    Divider {
        y: root.headingHeight - 1
        width: root.width
    }
    Flickable {
        y: grid.y
        width: root.sideWidth
        height: grid.height
        contentHeight: grid.contentHeight
        contentY: grid.contentY
        interactive: false
        clip: true

        LazyList {
            width: root.sideWidth
            count: root.tools.length
            few: root.fewTools
            delegate: Row {
                id: side

                required property int index

                height: root.rowHeight
                leftPadding: Theme.spaceL
                spacing: Theme.spaceS

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    name: Format.toolIcon(toolName.text)
                    size: Theme.smallIconSize
                }
                Label {
                    id: toolName

                    anchors.verticalCenter: parent.verticalCenter
                    width: root.sideWidth - Theme.scaled(42)
                    text: root.tools[side.index] ?? ""
                    font: Theme.monoSmallFont
                    elide: Text.ElideMiddle
                }
            }
        }
    }
    Flickable {
        id: grid

        anchors.fill: parent
        anchors.margins: Theme.spaceXs
        anchors.leftMargin: root.sideWidth
        anchors.topMargin: root.headingHeight + Theme.spaceXs
        contentWidth: root.columns.length * root.columnWidth
        contentHeight: root.tools.length * root.rowHeight
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: ScrollBar {}
        T.ScrollBar.horizontal: ScrollBar {}

        LazyList {
            width: grid.contentWidth
            count: root.tools.length
            few: root.fewTools
            delegate: Item {
                id: row

                required property int index

                height: root.rowHeight

                Across {
                    delegate: DecisionButton {
                        id: button

                        required property int index
                        readonly property var column: root.columns[index]
                        readonly property var cell: column?.cells[row.index] ?? ({ decision: "ask", origin: "default", reason: "", choices: [] })

                        objectName: `cell:${column?.name}:${cell.text}`
                        y: 3
                        width: root.columnWidth - 6
                        decision: cell.decision
                        note: Terms.origin(cell.origin)
                        hint: cell.reason
                        editable: cell.choices.length > 0
                        Accessible.name: qsTr("%1 for %2: %3").arg(cell.text ?? "").arg(column?.name ?? "").arg(text)
                        onClicked: {
                            const change = Object.assign({ kind: "tool", tool: cell.text, decision }, column.target);
                            if (editable)
                                menu.openUnder(button, { change, choices: cell.choices });
                            else
                                root.headingClicked(column, button);
                        }
                        onActiveFocusChanged: {
                            if (activeFocus)
                                root.reveal(button);
                        }
                    }
                }
            }
        }
    }

    component Across: LazyList {
        x: 3
        horizontal: true
        count: root.columns.length
        spacing: 6
    }
}
