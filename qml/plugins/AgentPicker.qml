import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls

// Chooses among the agents, if there are several. An empty `agentId` is the default one.
ComboBox {
    id: root

    property string chosenId
    readonly property var agents: list.result.agents ?? []
    readonly property int chosenIndex: Math.max(0, agents.findIndex(agent => agent.id === root.chosenId))
    readonly property string agentId: chosenIndex > 0 ? agents[chosenIndex]?.id ?? "" : ""

    objectName: "agentPicker"
    visible: agents.length > 1
    model: agents.map(agent => agent.name)
    onModelChanged: currentIndex = Qt.binding(() => root.chosenIndex)
    onActivated: index => chosenId = agents[index].id

    Query {
        id: list

        method: "agents.list"
    }
}
