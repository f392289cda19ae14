pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Setup
import Wheelhouse.Theme

// Every provider's profiles in the order in which they are tried, and ways to add one.
ColumnLayout {
    id: root

    readonly property var profiles: list.result.profiles ?? []
    readonly property var providers: list.result.providers ?? []
    property string chosenId
    readonly property var provider: providers.find(({ id }) => id === chosenId) ?? providers[0] ?? {}
    property string leavingId

    function addKey() {
        if (key.text !== "")
            add.send({ provider: root.provider.id, name: name.text, key: key.text });
    }

    spacing: Theme.spaceS

    Query {
        id: list

        method: "auth.list"
        reloadOn: "auth.changed"
    }
    Request {
        id: add

        method: "auth.addKey"
        onDone: {
            key.clear();
            name.clear();
        }
    }
    Request {
        id: remove

        method: "auth.remove"
    }
    Label {
        Layout.fillWidth: true
        text: root.profiles.length === 0 ? qsTr("There is no key or sign-in yet.")
            : qsTr("When a profile is refused or limited, it rests and the provider’s next one takes over.")
        color: Theme.colors.textMuted
        wrapMode: Text.Wrap
    }
    Repeater {
        model: root.profiles

        ProfileCard {
            required property var modelData

            profile: modelData
            onRestEnded: list.reload()
            onRemoveRequested: {
                root.leavingId = modelData.id;
                confirmation.open();
            }
        }
    }
    Banner {
        Layout.fillWidth: true
        visible: remove.result.revoked === false || remove.problem !== ""
        tone: remove.succeeded ? "neutral" : "deny"
        text: remove.problem || qsTr("Removed from this computer. It stays valid until you revoke it with the provider.")
    }
    Section {
        Layout.topMargin: Theme.spaceS
        title: qsTr("Add a profile")

        RowLayout {
            spacing: Theme.spaceS

            ComboBox {
                objectName: "profileProvider"
                model: root.providers.map(provider => provider.name)
                shownIndex: root.providers.findIndex(({ id }) => id === root.provider.id)
                Accessible.name: qsTr("Provider")
                onActivated: index => root.chosenId = root.providers[index].id
            }
            TextField {
                id: name

                objectName: "profileName"
                Layout.fillWidth: true
                placeholderText: qsTr("Name, such as work")
            }
            Button {
                objectName: "signIn"
                visible: text !== ""
                enabled: !signIn.waiting
                text: root.provider.signIn ?? ""
                iconName: "log-in"
                onClicked: signIn.begin(root.provider.id, name.text)
            }
        }
        RowLayout {
            spacing: Theme.spaceS

            TextField {
                id: key

                objectName: "profileKey"
                Layout.fillWidth: true
                iconName: "key-round"
                echoMode: TextInput.Password
                placeholderText: qsTr("API key")
                onAccepted: root.addKey()
            }
            Button {
                objectName: "addKey"
                enabled: key.text !== ""
                text: qsTr("Add key")
                iconName: "plus"
                onClicked: root.addKey()
            }
        }
    }
    SignInFlow {
        id: signIn

        onSignedIn: name.clear()
    }
    Banner {
        Layout.fillWidth: true
        visible: text !== ""
        tone: "deny"
        text: add.problem
    }
    Dialog {
        id: confirmation

        title: qsTr("Remove %1?").arg(root.leavingId)
        message: qsTr("To use it again, you will have to sign in or enter the key.")
        acceptText: qsTr("Remove")
        danger: true
        onAccepted: remove.send({ id: root.leavingId })
    }
}
