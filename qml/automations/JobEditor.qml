import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

// Adds `job`, or changes it if it has an id.
RowLayout {
    id: root

    required property var job
    readonly property var kinds: ["agentTurn", "command", "workflow"]
    readonly property var taskFields: ["message", "command", "workflow"]
    readonly property var agentIds: agents.result.agents?.map(entry => entry.id) ?? []
    readonly property bool announces: delivery.value === "announce"
    property int kind: 0
    property string agentId
    property string sessionTarget
    property bool catchUp

    // With the id of the job that was saved, if any.
    signal finished(id: string)

    function save() {
        const mode = delivery.value;
        const fields = {
            name: name.text,
            agentId: root.agentId,
            sessionTarget: root.sessionTarget,
            catchUp: root.catchUp,
            schedule: builder.schedule,
            payload: { kind: root.kinds[root.kind], [root.taskFields[root.kind]]: task.text },
            delivery: root.announces ? { mode, channel: recipient.channel || null, to: recipient.to.trim() } : { mode }
        };
        saving.send(root.job.id ? { id: root.job.id, patch: fields } : fields);
    }

    spacing: 0
    Component.onCompleted: {
        kind = Math.max(0, kinds.indexOf(job.payload.kind));
        agentId = job.agentId ?? "";
        sessionTarget = job.sessionTarget ?? "isolated";
        catchUp = job.catchUp;
        name.text = job.name;
        task.text = job.payload[taskFields[kind]] ?? job.payload.text ?? "";
        delivery.picked = job.delivery.mode;
        recipient.channel = job.delivery.channel ?? "";
        recipient.to = job.delivery.to ?? "";
        builder.load(job.schedule);
        name.forceActiveFocus();
    }

    Query {
        id: agents

        method: "agents.list"
    }
    Request {
        id: saving

        method: root.job?.id ? "cron.update" : "cron.add"
        onDone: root.finished(result.id)
    }
    ScrollPane {
        Layout.fillWidth: true
        Layout.fillHeight: true
        padding: Theme.spaceL + Theme.spaceXs
        spacing: Theme.spaceS

        JobField {
            label: qsTr("Name")

            TextField {
                id: name

                objectName: "jobName"
                Layout.fillWidth: true
                Accessible.name: qsTr("Name")
            }
        }
        JobField {
            label: qsTr("What")

            SegmentedControl {
                Layout.fillWidth: true
                labels: [qsTr("Ask an agent"), qsTr("Run a command"), qsTr("Run a workflow")]
                currentIndex: root.kind
                onActivated: index => root.kind = index
            }
        }
        JobField {
            TextArea {
                id: task

                objectName: "jobTask"
                Layout.fillWidth: true
                Layout.minimumHeight: Theme.scaled(84)
                font: root.kind === 0 ? Theme.bodyFont : Theme.monoFont
                placeholderText: [qsTr("What is the agent to do?"), qsTr("A bash line, run in the agent’s workspace"),
                                  qsTr("The name of a saved workflow, a file or a pipeline")][root.kind]
                KeyNavigation.priority: KeyNavigation.BeforeItem
                KeyNavigation.tab: agent
            }
        }
        JobField {
            label: qsTr("Agent")

            ComboBox {
                id: agent

                objectName: "jobAgent"
                model: root.agentIds.map(id => AgentNames.of(id))
                shownIndex: root.agentIds.indexOf(root.agentId || agents.result.defaultId)
                Accessible.name: qsTr("Agent")
                onActivated: index => root.agentId = root.agentIds[index]
            }
            ComboBox {
                Layout.fillWidth: true
                model: [qsTr("In a session of its own"), qsTr("In the agent’s main session")]
                shownIndex: Array.of("isolated", "main").indexOf(root.sessionTarget)
                displayText: currentIndex < 0 ? root.sessionTarget : currentText
                Accessible.name: qsTr("Where it runs")
                onActivated: index => root.sessionTarget = index === 0 ? "isolated" : "main"
            }
        }
        SearchNotice {
            Layout.fillWidth: true
            visible: applies
            agentId: root.agentId || (agents.result.defaultId ?? "")
            needed: root.kind === 0 && root.job?.payload.searches === true
        }
        ScheduleBuilder {
            id: builder

            Layout.topMargin: Theme.spaceM
        }
        JobField {
            label: qsTr("Catch up")

            Switch {
                checked: root.catchUp
                Accessible.name: qsTr("Catch up")
                onClicked: root.catchUp = !root.catchUp
            }
            Label {
                Layout.fillWidth: true
                text: qsTr("Run once if its time went by during sleep or downtime")
                color: Theme.colors.textMuted
                wrapMode: Text.Wrap
            }
        }
        JobField {
            Layout.topMargin: Theme.spaceM
            label: qsTr("Result")

            ChoiceBox {
                id: delivery

                objectName: "jobDelivery"
                Layout.fillWidth: true
                choices: [
                    { value: "notify", text: qsTr("Notify me") },
                    { value: "session", text: qsTr("Post in a session") },
                    { value: "announce", text: qsTr("Send to a channel") },
                    { value: "none", text: qsTr("Only keep it") }
                ]
                Accessible.name: qsTr("Where the result goes")
            }
        }
        RecipientPicker {
            id: recipient

            visible: root.announces
        }
    }
    Divider { Layout.fillHeight: true }
    Rectangle {
        Layout.preferredWidth: Theme.scaled(280)
        Layout.fillHeight: true
        color: Theme.colors.sidebar

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: Theme.spaceL + Theme.spaceXs
            spacing: Theme.spaceM

            SchedulePreview {
                id: preview

                schedule: builder.schedule
                gap: builder.problem
            }
            Item { Layout.fillHeight: true }
            Label {
                Layout.fillWidth: true
                text: saving.problem
                color: Theme.colors.deny
                wrapMode: Text.Wrap
            }
            RowLayout {
                Layout.alignment: Qt.AlignRight
                spacing: Theme.spaceS

                Button {
                    text: qsTr("Cancel")
                    onClicked: root.finished("")
                }
                Button {
                    objectName: "saveJob"
                    text: qsTr("Save job")
                    kind: Button.Primary
                    enabled: name.text !== "" && task.text !== "" && !preview.problem && !saving.busy
                        && (!root.announces || recipient.to.trim() !== "")
                    onClicked: root.save()
                }
            }
        }
    }
}
