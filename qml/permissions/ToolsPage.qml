pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

DraftPage {
    id: root

    Connections {
        function onAnswered(change: var, refusal: string) { root.refusal = refusal; }

        target: root.draft
        enabled: root.visible
    }
    Label {
        Layout.fillWidth: true
        text: qsTr("An allowed tool still has its commands and paths judged. A denied tool is not offered to the model.")
        color: Theme.colors.textMuted
        wrapMode: Text.Wrap
    }
    Matrix {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.maximumHeight: implicitHeight
        tools: root.preview.tools
        columns: root.preview.agents.map(agent => Object.assign({}, agent, {
            name: Terms.scope(root.preview.agents, agent.agentId),
            caption: agent.profile ? qsTr("profile: %1").arg(agent.profile) : qsTr("no profile"),
            target: { agentId: agent.agentId }
        }))
        onProposed: change => root.draft.propose(change)
        onHeadingClicked: (column, heading) => profileMenu.openUnder(heading, column)

        SharedMenu {
            id: profileMenu

            Repeater {
                model: Array.of("").concat(root.preview.profiles.map(profile => profile.name))

                MenuItem {
                    required property string modelData

                    objectName: `use:${modelData}`
                    text: modelData || (profileMenu.subject.agentId ? qsTr("As for all agents") : qsTr("No profile"))
                    checked: profileMenu.subject.profile === modelData
                    onTriggered: root.draft.propose({ kind: "profile.use", agentId: profileMenu.subject.agentId, profile: modelData })
                }
            }
        }
    }
    Item { Layout.fillHeight: true }
}
