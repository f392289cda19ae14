pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Who may talk on a channel, and who may approve.
ScrollPane {
    id: root

    required property string channelId
    required property ChannelSettings settings
    required property var requests
    required property var people
    readonly property var values: settings.of(channelId)
    readonly property bool openMeansAll: Array.from(values.allowFrom ?? ["*"]).includes("*")

    function set(key: string, value: var) {
        root.settings.set(["channels", root.channelId, key], value);
    }

    function setOwner(id: string, isOwner: bool) {
        const others = Array.from(root.values.owners ?? []).filter(owner => String(owner) !== id);
        root.set("owners", isOwner ? others.concat(id) : others);
    }

    subject: channelId

    Action {
        id: pairing

        method: "channels.pair"
    }
    Action {
        id: unpairing

        method: "channels.unpair"
    }
    Section {
        visible: root.requests.length > 0
        title: qsTr("Asking to pair")

        Repeater {
            // Built anew on each change, so that a press cannot land on another person.
            model: root.requests

            Entry {
                id: request

                required property var modelData

                iconName: "hand"
                label: modelData.name || modelData.id
                help: qsTr("ID %1. Pair only if they tell you the code %2.").arg(modelData.id).arg(modelData.code)

                Button {
                    objectName: "declinePerson"
                    text: qsTr("Decline")
                    onClicked: pairing.send({ channel: root.channelId, code: request.modelData.code, approve: false })
                }
                Button {
                    objectName: "pairPerson"
                    text: qsTr("Pair")
                    kind: Button.Primary
                    onClicked: pairing.send({ channel: root.channelId, code: request.modelData.code })
                }
            }
        }
    }
    Section {
        title: qsTr("Paired")

        Label {
            Layout.fillWidth: true
            text: root.people.length > 0 ? qsTr("They can talk to the agent. An owner can also answer its requests for approval.") : qsTr("Nobody is paired. Write to the bot yourself: it answers with a code, and you appear here.")
            color: Theme.colors.textMuted
            wrapMode: Text.Wrap
        }
        LazyList {
            readonly property string ids: root.people.map(person => person.id).join()

            Layout.fillWidth: true
            visible: count > 0
            spacing: 6
            // Built anew when somebody comes or goes, for the same reason.
            onIdsChanged: {
                count = 0;
                count = root.people.length;
            }

            delegate: Entry {
                id: entry

                required property int index
                readonly property var person: root.people[index] ?? { id: "", isOwner: false }

                iconName: "user-round"
                label: person.name || person.id
                help: qsTr("ID %1").arg(person.id)

                Badge {
                    visible: entry.person.isOwner
                    text: qsTr("Owner")
                    iconName: "shield-check"
                    tone: "accent"
                }
                Button {
                    objectName: "toggleOwner"
                    text: entry.person.isOwner ? qsTr("Revoke") : qsTr("Make owner")
                    compact: true
                    onClicked: root.setOwner(entry.person.id, !entry.person.isOwner)
                }
                IconButton {
                    objectName: "unpairPerson"
                    text: qsTr("Unpair")
                    iconName: "trash-2"
                    compact: true
                    onClicked: unpairing.send({ channel: root.channelId, id: entry.person.id })
                }
            }
        }
    }
    Divider { Layout.fillWidth: true }
    ChoiceRow {
        objectName: "dmPolicy"
        label: qsTr("Private chats")
        help: qsTr("Who gets an answer from the agent.")
        value: root.values.dmPolicy ?? ""
        choices: [
            { value: "pairing", text: qsTr("People who pair") },
            { value: "allowlist", text: qsTr("Only listed people") },
            { value: "open", text: root.openMeansAll ? qsTr("Anyone") : qsTr("Anyone, once the list is removed") },
            { value: "disabled", text: qsTr("Nobody") }
        ]
        onChosen: value => root.set("dmPolicy", value)
    }
    ChoiceRow {
        objectName: "groupPolicy"
        label: qsTr("Groups")
        help: qsTr("There it answers when it is mentioned.")
        value: root.values.groupPolicy ?? ""
        choices: [
            { value: "allowlist", text: qsTr("Known people in listed groups") },
            { value: "open", text: qsTr("Anyone in any group") },
            { value: "disabled", text: qsTr("Nobody") }
        ]
        onChosen: value => root.set("groupPolicy", value)
    }
    Banner {
        Layout.fillWidth: true
        visible: (root.values.dmPolicy === "open" && root.openMeansAll) || root.values.groupPolicy === "open"
        text: qsTr("Strangers can use the agent, read its workspace and spend on its model.")
    }
    Button {
        text: qsTr("Edit the lists in Settings")
        compact: true
        onClicked: Navigation.openPanel("Settings")
    }
}
