pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App.Agents
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Theme

FocusScope {
    id: root

    required property AgentList agents
    required property Form form
    required property string currentId
    readonly property var savedEntries: form.values.agents?.entries ?? {}
    readonly property var draftEntries: form.draft.agents?.entries ?? {}

    signal chosen(agentId: string)
    signal createRequested

    function step(rows: int) {
        const row = Math.max(0, Math.min(root.agents.count - 1, root.agents.rowOf(root.currentId) + rows));
        root.chosen(root.agents.keyAt(row));
    }

    onCurrentIdChanged: list.positionViewAtIndex(agents.rowOf(currentId), ListView.Contain)

    Rectangle {
        anchors.fill: parent
        color: Theme.colors.sidebar
    }
    PanelHeader {
        id: header

        width: root.width
        title: qsTr("Agents")

        Button {
            objectName: "newAgent"
            text: qsTr("New")
            iconName: "plus"
            onClicked: root.createRequested()
        }
    }
    ItemList {
        id: list

        objectName: "agentList"
        anchors.fill: parent
        anchors.topMargin: header.height + Theme.spaceS
        focus: true
        model: root.agents
        currentIndex: -1
        keyNavigationEnabled: false
        Accessible.name: qsTr("Agents")
        Keys.onUpPressed: root.step(-1)
        Keys.onDownPressed: root.step(1)

        delegate: ListRow {
            id: row

            required property string key
            required property var record
            readonly property string emoji: root.savedEntries[key]?.identity?.emoji ?? ""

            objectName: `agent:${key}`
            text: emoji ? `${record.name} ${emoji}` : record.name
            subtitle: record.model || qsTr("No model yet")
            iconName: "bot"
            highlighted: key === root.currentId
            onClicked: {
                root.chosen(key);
                list.forceActiveFocus();
            }

            Badge {
                visible: JSON.stringify(root.savedEntries[row.key]) !== JSON.stringify(root.draftEntries[row.key])
                text: qsTr("Unsaved")
                tone: "accent"
            }
            Badge {
                visible: row.key === root.agents.firstKey && root.agents.count > 1
                text: qsTr("Default")
            }
        }
    }
    ListPlaceholder {
        anchors.fill: list
        list: root.agents
    }
}
