import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

Card {
    id: root

    required property var finding
    property bool busy

    signal fixRequested()

    objectName: `finding:${finding.id}`
    implicitHeight: row.implicitHeight + 2 * row.y

    RowLayout {
        id: row

        x: Theme.spaceL
        y: Theme.spaceM
        width: root.width - 2 * x
        spacing: Theme.spaceL

        ColumnLayout {
            spacing: Theme.spaceXs

            RowLayout {
                spacing: Theme.spaceS

                Badge {
                    text: ({ critical: qsTr("Critical"), warning: qsTr("Warning"), note: qsTr("Note") })[root.finding.severity]
                    tone: ({ critical: "deny", warning: "ask", note: "neutral" })[root.finding.severity]
                    iconName: tone === "neutral" ? "info" : "triangle-alert"
                }
                Label {
                    Layout.fillWidth: true
                    text: Format.revealed(root.finding.title)
                    font: Theme.headingFont
                    wrapMode: Text.Wrap
                }
            }
            SelectableText {
                Layout.fillWidth: true
                text: Format.revealed(root.finding.detail)
                color: Theme.colors.textMuted
            }
            Label {
                Layout.fillWidth: true
                text: root.finding.remedy
                wrapMode: Text.Wrap
            }
        }
        Button {
            objectName: "fixFinding"
            visible: root.finding.fixable
            enabled: !root.busy
            text: qsTr("Fix")
            iconName: "wrench"
            hint: root.finding.remedy
            onClicked: root.fixRequested()
        }
    }
}
