import QtQuick
import QtQuick.Layouts
import Wheelhouse.Theme

// A notice with a cause and a remedy. Children are its buttons.
Rectangle {
    id: root

    default property alias actions: actionRow.data
    property string title
    property string text
    property string tone: "ask"
    property string iconName: tone === "ask" || tone === "deny" ? "triangle-alert" : "info"

    implicitHeight: row.implicitHeight + 20
    radius: Theme.radius
    color: Theme.wash(tone)
    border.color: Theme.outline(tone)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: `${title} ${text}`

    RowLayout {
        id: row

        x: Theme.spaceM
        y: 10
        // Before the banner has its width, the text must not wrap at each letter.
        width: Math.max(root.width - 2 * x, actionRow.implicitWidth + 140)
        spacing: 10

        Icon {
            name: root.iconName
            color: Theme.ink(root.tone)
        }
        ColumnLayout {
            spacing: 2

            Label {
                Layout.fillWidth: true
                visible: text !== ""
                text: root.title
                font: Theme.strongFont
                wrapMode: Text.Wrap
            }
            SelectableText {
                Layout.fillWidth: true
                visible: text !== ""
                text: root.text
                color: root.title ? Theme.colors.textMuted : Theme.colors.text
            }
        }
        RowLayout {
            id: actionRow

            Layout.fillWidth: false
            spacing: Theme.spaceS
        }
    }
}
