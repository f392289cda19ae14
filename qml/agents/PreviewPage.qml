pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Theme

// All that the agent's next request holds besides the conversation.
Item {
    id: root

    required property string agentId
    required property Form form
    readonly property var parts: Array.from(preview.answer.parts ?? [])
    readonly property var tools: Array.from(preview.answer.tools ?? [])
    readonly property var leftOut: Array.from(preview.answer.leftOut ?? [])
    readonly property string model: preview.answer.model ?? ""
    readonly property int largest: Math.max(1, ...parts.concat(tools).map(part => part.chars))

    function total(rows: var): int {
        return rows.reduce((sum, row) => sum + row.chars, 0);
    }

    AgentQuery {
        id: preview

        method: "agents.preview"
        agentId: root.agentId
        form: root.form
        active: root.visible
    }
    ScrollPane {
        objectName: "preview"
        anchors.fill: parent
        visible: root.parts.length > 0
        padding: Theme.spaceL

        Label {
            Layout.fillWidth: true
            text: root.model ? qsTr("Each request to %1 starts with these %Ln characters.", "", root.total(root.parts) + root.total(root.tools)).arg(root.model)
                             : qsTr("This agent has no model yet. Once it has one, each request starts with this.")
            color: Theme.colors.textMuted
            wrapMode: Text.Wrap
        }
        Banner {
            Layout.fillWidth: true
            visible: root.leftOut.length > 0
            title: qsTr("Left out: %1").arg(root.leftOut.join(", "))
            text: qsTr("The files before them use up the cap on all bootstrap files. Shorten those, or raise the cap.")
        }
        SettingsCard {
            title: qsTr("System prompt · %Ln characters", "", root.total(root.parts))

            Repeater {
                model: root.parts

                PreviewRow {
                    required property var modelData

                    text: modelData.title
                    body: modelData.text
                    chars: modelData.chars
                    largest: root.largest
                    cut: modelData.cut
                }
            }
        }
        SettingsCard {
            title: qsTr("Tools · %Ln characters", "", root.total(root.tools))

            Label {
                visible: root.tools.length === 0
                text: qsTr("No tool is offered.")
                color: Theme.colors.textMuted
            }
            LazyList {
                Layout.fillWidth: true
                count: root.tools.length
                few: 40
                delegate: PreviewRow {
                    required property int index
                    readonly property var tool: root.tools[index] ?? { name: "", chars: 0 }

                    text: tool.name
                    body: `${tool.description}\n\n${tool.parameters}`
                    chars: tool.chars
                    largest: root.largest
                }
            }
        }
    }
    Placeholder {
        anchors.fill: parent
        visible: root.parts.length === 0
        loading: preview.problem === ""
        tone: "deny"
        title: qsTr("This agent cannot start a turn")
        message: preview.problem
    }
}
