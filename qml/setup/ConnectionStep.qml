import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// The address and key of a provider, and the test that lists its models.
Step {
    id: root

    required property var provider
    readonly property var models: probe.result.models ?? []
    // For `providers.test` and `setup.apply`. What the user left alone is left out.
    readonly property var params: Object.assign({ provider: provider.id },
        address.text.trim() !== (provider.baseUrl ?? "") ? { baseUrl: address.text.trim() } : {},
        key.text.trim() ? { apiKey: key.text.trim() } : {})

    signal edited

    function reset() {
        address.text = root.provider.baseUrl ?? "";
        key.clear();
        probe.reset();
    }

    function test() {
        probe.send(root.params);
    }

    title: qsTr("Connect to %1").arg(provider.name ?? "")
    complete: probe.succeeded
    onEdited: probe.reset()

    Request {
        id: probe

        method: "providers.test"
    }
    TextField {
        id: address

        objectName: "providerAddress"
        Layout.fillWidth: true
        iconName: "link"
        placeholderText: qsTr("Address, such as http://localhost:8000/v1")
        onTextEdited: root.edited()
        onAccepted: root.test()
    }
    RowLayout {
        spacing: Theme.spaceS

        TextField {
            id: key

            objectName: "providerKey"
            Layout.fillWidth: true
            iconName: "key-round"
            echoMode: TextInput.Password
            placeholderText: ({
                environment: qsTr("Using the key in %1").arg(root.provider.keyVariable ?? ""),
                saved: qsTr("Using the saved key")
            })[root.provider.keySource] ?? (root.provider.needsKey ? qsTr("API key") : qsTr("API key, if the server wants one"))
            onTextEdited: root.edited()
            onAccepted: root.test()
        }
        Button {
            visible: Boolean(root.provider.keyUrl) && root.provider.keySource === "none"
            text: qsTr("Get a key")
            iconName: "external-link"
            hint: root.provider.keyUrl ?? ""
            kind: Button.Ghost
            onClicked: {
                if (!Desktop.openLink(root.provider.keyUrl))
                    Runtime.failed(qsTr("No browser opened. Go to %1 by hand.").arg(root.provider.keyUrl));
            }
        }
        Button {
            objectName: "testConnection"
            text: probe.busy ? qsTr("Testing…") : qsTr("Test connection")
            kind: probe.succeeded ? Button.Secondary : Button.Primary
            onClicked: root.test()
        }
    }
    Banner {
        Layout.fillWidth: true
        visible: text !== ""
        tone: "deny"
        text: probe.problem
    }
}
