import QtQuick
import QtQuick.Layouts
import Wheelhouse.Agents
import Wheelhouse.App
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

// Adds an MCP server by its command line or its address.
FocusScope {
    id: root

    readonly property var draft: form.draft
    readonly property string target: (draft.target ?? "").trim()
    readonly property bool remote: /^https?:\/\//i.test(target)
    // No shell reads the line: quotes only keep words together.
    readonly property var words: (target.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map(word => word.replace(/(["'])(.*?)\1/g, "$2"))

    signal added(pluginId: string)

    function secrets(key: string, label: string, help: string, item: string): var {
        return { key, type: "map", label, help, item: { key: "", type: "secret", label: item } };
    }

    function submit() {
        const id = root.draft.name.trim();
        add.send(root.remote ? { id, url: root.target, headers: root.draft.headers }
                             : { id, command: root.words[0], args: root.words.slice(1), env: root.draft.env });
    }

    Form {
        id: form

        schema: ({
            type: "object",
            fields: [
                { key: "name", type: "string", label: qsTr("Name"), help: qsTr("Its tools’ names start with this.") },
                { key: "target", type: "string", label: qsTr("Command or URL"), help: qsTr("Such as “npx -y some-server”, or an https:// address.") },
                root.secrets("env", qsTr("Environment variables"), qsTr("For keys that the server needs."), qsTr("Variable")),
                root.secrets("headers", qsTr("Headers"), qsTr("Such as Authorization."), qsTr("Header"))
            ]
        })
    }
    Request {
        id: add

        method: "plugins.addServer"
        onDone: {
            form.discard();
            root.added(result.id);
        }
    }
    ScrollPane {
        anchors.fill: parent

        SettingsCard {
            title: qsTr("Add an MCP server")

            FormView {
                form: form
                fields: ["name", "target", root.remote ? "headers" : "env"]
            }
        }
        Section {
            visible: root.target !== ""
            title: root.remote ? qsTr("What it connects to") : qsTr("What will run")

            CodeBox {
                objectName: "serverRuns"
                Layout.fillWidth: true
                code: root.remote ? root.target : root.words.map(word => /^[^\s"']+$/.test(word) ? word : JSON.stringify(word)).join(" ")
            }
            Prose {
                text: root.remote ? qsTr("The server gets these headers and the arguments of each call.")
                                  : qsTr("The program runs as you, and can do what you can. Calls to its tools pass your permissions.")
                font: Theme.smallFont
            }
        }
        Banner {
            Layout.fillWidth: true
            visible: add.problem !== ""
            tone: "deny"
            title: qsTr("That did not go through")
            text: add.problem
        }
        InstallProgress {
            visible: add.busy
            source: root.target
        }
        Button {
            objectName: "addServer"
            Layout.alignment: Qt.AlignRight
            text: qsTr("Add and enable")
            iconName: "plus"
            kind: Button.Primary
            enabled: root.target !== "" && (root.draft.name ?? "").trim() !== "" && !add.busy
            onClicked: root.submit()
        }
    }
}
