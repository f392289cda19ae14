pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Which agent and which session a channel's messages reach.
ScrollPane {
    id: root

    required property string channelId
    required property ChannelSettings settings
    readonly property var agents: agentList.result.agents ?? []
    readonly property var bindings: Array.from(settings.config.bindings ?? [])
    readonly property var own: bindings.map((binding, index) => Object.assign({ index }, binding)).filter(binding => binding.match?.channel === root.channelId)
    readonly property var general: own.find(binding => !root.isNarrow(binding.match))
    readonly property var rules: own.filter(binding => root.isNarrow(binding.match))

    function isNarrow(match: var): bool {
        return Boolean(match.peer || match.guildId || match.teamId);
    }

    function describe(match: var): string {
        if (!match.peer)
            return qsTr("Everything in %1").arg(match.guildId ?? match.teamId);
        return (match.peer.kind === "direct" || match.peer.kind === "dm" ? qsTr("Person %1") : qsTr("Group %1")).arg(match.peer.id);
    }

    // Puts `added` in the place of the binding `old`, if there is one.
    function replace(old: var, added: var) {
        root.settings.set(["bindings"], root.bindings.filter((binding, index) => index !== old?.index).concat(added));
    }

    function addRule() {
        const peer = { kind: peerKind.value, id: String(peerId.text).trim() };
        const old = root.rules.find(rule => rule.match.peer?.kind === peer.kind && String(rule.match.peer.id) === peer.id);
        root.replace(old, [{ agentId: peerAgent.value, match: { channel: root.channelId, peer } }]);
        peerId.clear();
    }

    subject: channelId

    Query {
        id: agentList

        method: "agents.list"
    }
    ChoiceRow {
        objectName: "channelAgent"
        label: qsTr("Agent")
        help: qsTr("Answers wherever no exception applies.")
        value: root.general?.agentId ?? ""
        choices: Array.of({ value: "", text: qsTr("The default agent") }).concat(root.agents.map(agent => ({ value: agent.id, text: agent.name })))
        onChosen: agentId => root.replace(root.general, agentId ? [{ agentId, match: { channel: root.channelId } }] : [])
    }
    ChoiceRow {
        objectName: "dmScope"
        label: qsTr("Sessions for private chats")
        help: qsTr("For all channels. A group always has its own.")
        value: root.settings.config.session?.dmScope ?? ""
        choices: [
            { value: "per-channel-peer", text: qsTr("One per person and channel") },
            { value: "per-peer", text: qsTr("One per person") },
            { value: "main", text: qsTr("One for everybody") }
        ]
        onChosen: value => root.settings.set(["session", "dmScope"], value)
    }
    Banner {
        Layout.fillWidth: true
        visible: root.settings.config.session?.dmScope === "main"
        text: qsTr("Everybody who may talk shares one conversation, and can learn what the others wrote.")
    }
    Divider { Layout.fillWidth: true }
    Section {
        title: qsTr("Exceptions")

        LazyList {
            Layout.fillWidth: true
            visible: count > 0
            count: root.rules.length
            spacing: 6
            delegate: Entry {
                id: rule

                required property int index
                readonly property var route: root.rules[index] ?? { match: {} }

                iconName: "route"
                label: root.describe(route.match)
                help: qsTr("Goes to %1").arg(root.agents.find(agent => agent.id === rule.route.agentId)?.name ?? route.agentId)

                IconButton {
                    objectName: "removeRule"
                    text: qsTr("Remove this exception")
                    iconName: "trash-2"
                    compact: true
                    onClicked: root.replace(rule.route, [])
                }
            }
        }
        RowLayout {
            spacing: Theme.spaceS

            ChoiceBox {
                id: peerKind

                Layout.preferredWidth: Theme.scaled(100)
                choices: [{ value: "direct", text: qsTr("Person") }, { value: "group", text: qsTr("Group") }]
                Accessible.name: qsTr("Kind of chat")
            }
            TextField {
                id: peerId

                objectName: "peerId"
                Layout.fillWidth: true
                placeholderText: qsTr("Its ID")
                onAccepted: {
                    if (addButton.enabled)
                        root.addRule();
                }
            }
            ChoiceBox {
                id: peerAgent

                choices: root.agents.map(agent => ({ value: agent.id, text: agent.name }))
                Accessible.name: qsTr("Agent for this chat")
            }
            Button {
                id: addButton

                objectName: "addRule"
                text: qsTr("Add")
                iconName: "plus"
                enabled: String(peerId.text).trim() !== "" && peerAgent.value !== ""
                onClicked: root.addRule()
            }
        }
    }
}
