import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls

// For a job that has to search the web, while its agent is not offered that.
Banner {
    id: root

    required property string agentId
    required property bool needed
    readonly property bool applies: needed && offered.answered && !offered.answer.tools.some(tool => tool.name === "web_search")

    objectName: "searchNotice"
    text: qsTr("This agent cannot search the web yet. That takes a Brave key or a SearXNG server.")

    Button {
        objectName: "setUpSearch"
        text: qsTr("Set up search")
        compact: true
        onClicked: Navigation.openSetting("tools.web.search.apiKey")
    }
    DetailQuery {
        id: offered

        method: "agents.preview"
        params: ({ agentId: root.agentId })
        active: root.needed && root.agentId !== ""
    }
    EventWatch {
        name: "config.changed"
        onReceived: offered.ask()
    }
}
