pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// A plugin's tools, of which one at a time is open.
Item {
    id: root

    required property var plugin
    required property var tools
    readonly property string pluginId: plugin.id
    property int openIndex: 0
    // A plugin of a workspace or project serves only the sessions that work there.
    readonly property string sessionKey: {
        const agent = (agents.result.agents ?? []).find(one => one.workspace === root.plugin.folder);
        const session = (sessions.result.sessions ?? []).find(one => one.workspace === root.plugin.folder);
        return agent ? `agent:${agent.id}:main` : session?.key ?? "main";
    }

    onPluginIdChanged: {
        pane.followed = null;
        openIndex = 0;
    }
    onVisibleChanged: {
        if (visible)
            sessions.reload();
    }

    Query {
        id: agents

        method: "agents.list"
    }
    Query {
        id: sessions

        method: "sessions.list"
    }
    ScrollPane {
        id: pane

        // The entry whose question or result is kept in sight as it grows.
        property Item followed

        anchors.fill: parent
        visible: root.tools.length > 0
        padding: Theme.spaceL
        subject: root.pluginId
        onMovementStarted: followed = null
        onContentHeightChanged: {
            if (followed)
                contentY = Math.max(contentY, followed.y + followed.height + 2 * padding - height);
        }

        Column {
            id: entries

            Layout.fillWidth: true
            spacing: Theme.spaceS

            // By number, so that a reload keeps what was typed and the call that is under way.
            Repeater {
                model: root.tools.length

                ToolEntry {
                    id: entry

                    required property int index

                    width: entries.width
                    tool: root.tools[index] ?? {}
                    sessionKey: root.sessionKey
                    callable: root.plugin.enabled
                    open: index === root.openIndex
                    onTried: pane.followed = entry
                    onToggled: {
                        pane.followed = null;
                        root.openIndex = open ? -1 : index;
                    }
                }
            }
        }
    }
    Placeholder {
        anchors.fill: parent
        visible: root.tools.length === 0
        iconName: "wrench"
        title: qsTr("No tools are known")
        message: root.plugin.enabled ? qsTr("It has not named any.") : qsTr("Some plugins name their tools only once they are enabled.")
    }
}
