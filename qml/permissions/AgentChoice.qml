import QtQuick
import Wheelhouse.Controls

ChoiceBox {
    id: root

    required property var agents
    readonly property string agentId: value

    choices: agents.map(agent => ({ value: agent.agentId, text: Terms.scope(root.agents, agent.agentId) }))
    Accessible.name: qsTr("Agent")
}
