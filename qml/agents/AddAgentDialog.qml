pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Adds an agent from a template, or as a copy. It opens again if that is refused.
Dialog {
    id: root

    property string originalId
    property int chosen
    readonly property var templates: Array.from(known.result.templates ?? [])
    readonly property var icons: ({
        assistant: "bot", coder: "code", researcher: "telescope", "read-only-researcher": "globe", "read-only": "eye"
    })
    readonly property string name: nameField.text.trim() || nameField.placeholderText

    signal added(agentId: string)

    function create() {
        root.begin("", "");
    }

    function copy(agentId: string, name: string) {
        root.begin(agentId, qsTr("%1 copy").arg(name));
    }

    function begin(agentId: string, name: string) {
        root.originalId = agentId;
        root.chosen = 0;
        nameField.text = name;
        request.reset();
        root.open();
    }

    title: originalId ? qsTr("Copy this agent") : qsTr("New agent")
    message: originalId ? qsTr("The copy gets the saved settings and instructions, in a workspace of its own.")
                        : qsTr("It gets a workspace of its own. You can change all of it afterwards.")
    acceptText: originalId ? qsTr("Copy") : qsTr("Create")
    acceptEnabled: name !== "" && templates.length > 0
    implicitWidth: Theme.scaled(480)
    onOpened: {
        nameField.forceActiveFocus();
        nameField.selectAll();
    }
    onAccepted: {
        request.method = originalId ? "agents.copy" : "agents.create";
        request.send(originalId ? { name, agentId: originalId } : { name, template: templates[chosen].id });
    }

    ColumnLayout {
        visible: root.originalId === ""
        spacing: 0

        Query {
            id: known

            method: "agents.templates"
        }
        Request {
            id: request

            method: "agents.create"
            onDone: root.added(result.agentId)
            onStateChanged: {
                if (problem !== "")
                    root.open();
            }
        }
        Repeater {
            model: root.templates

            ListRow {
                required property int index
                required property var modelData

                objectName: `template:${modelData.id}`
                Layout.fillWidth: true
                leftInset: 0
                rightInset: 0
                text: modelData.name
                subtitle: modelData.description
                iconName: root.icons[modelData.id] ?? "bot"
                highlighted: index === root.chosen
                focusPolicy: Qt.TabFocus
                Accessible.role: Accessible.RadioButton
                Accessible.checked: highlighted
                onClicked: root.chosen = index
            }
        }
    }
    Section {
        title: qsTr("Name")

        TextField {
            id: nameField

            objectName: "agentName"
            Layout.fillWidth: true
            placeholderText: root.originalId ? "" : root.templates[root.chosen]?.name ?? ""
            Accessible.name: qsTr("Name")
            onAccepted: {
                if (root.acceptEnabled)
                    root.accept();
            }
            Keys.onUpPressed: root.chosen = Math.max(0, root.chosen - 1)
            Keys.onDownPressed: root.chosen = Math.min(root.templates.length - 1, root.chosen + 1)
        }
    }
    Banner {
        objectName: "addProblem"
        Layout.fillWidth: true
        visible: text !== ""
        tone: "deny"
        text: request.problem
    }
}
