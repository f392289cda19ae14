import QtQuick
import Wheelhouse.Controls

// Keeps its choice while `agents` is replaced, for as long as that agent is among them.
ComboBox {
    id: root

    required property var agents
    property string chosenId
    readonly property int chosenIndex: Math.max(0, agents.findIndex(agent => agent.agentId === root.chosenId))
    readonly property string agentId: agents[chosenIndex]?.agentId ?? ""

    model: agents.map(agent => Terms.scope(root.agents, agent.agentId))
    Accessible.name: qsTr("Agent")
    onModelChanged: currentIndex = Qt.binding(() => root.chosenIndex)
    onActivated: index => chosenId = agents[index].agentId
}
