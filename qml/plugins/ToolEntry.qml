pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// One tool: its name and, while `open`, its form and schema.
Card {
    id: root

    required property var tool
    required property string sessionKey
    required property bool callable
    required property bool open

    signal toggled

    implicitHeight: column.implicitHeight

    ColumnLayout {
        id: column

        width: root.width
        spacing: 0

        T.AbstractButton {
            id: header

            objectName: `tool:${root.tool.ownName}`
            Layout.fillWidth: true
            implicitHeight: 40
            horizontalPadding: Theme.spaceM
            text: Format.revealed(root.tool.ownName ?? "")
            focusPolicy: Qt.TabFocus
            onClicked: root.toggled()

            contentItem: RowLayout {
                spacing: Theme.spaceS

                Icon {
                    name: root.open ? "chevron-down" : "chevron-right"
                    size: Theme.smallIconSize
                }
                Label {
                    Layout.maximumWidth: 300
                    text: header.text
                    font: Theme.monoFont
                }
                Label {
                    Layout.fillWidth: true
                    text: root.open ? "" : root.tool.description ?? ""
                    color: Theme.colors.textMuted
                    maximumLineCount: 1
                }
                Badge {
                    visible: root.tool.optional ?? false
                    text: qsTr("Optional")
                }
            }
            background: Item {
                FocusRing { visible: header.visualFocus }
            }
        }
        Lazy {
            Layout.fillWidth: true
            Layout.margins: Theme.spaceL
            Layout.topMargin: 0
            visible: root.open
            active: root.open && root.tool.name !== undefined
            sourceComponent: ToolTrial {
                tool: root.tool
                sessionKey: root.sessionKey
                callable: root.callable
            }
        }
    }
}
