import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls

// Chooses among the agents, if there are several. An empty `agentId` is the default one.
ChoiceBox {
    readonly property var agents: list.result.agents ?? []
    readonly property string agentId: shownIndex > 0 ? value : ""

    objectName: "agentPicker"
    visible: agents.length > 1
    choices: agents.map(agent => ({ value: agent.id, text: agent.name }))

    Query {
        id: list

        method: "agents.list"
    }
}
