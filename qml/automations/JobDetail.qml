pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Automations
import Wheelhouse.Controls
import Wheelhouse.Theme

ScrollPane {
    id: root

    required property var job
    readonly property bool runsAgent: job.payload.command === undefined && job.payload.workflow === undefined
    readonly property bool running: job.state.runningAtMs !== undefined

    signal requested(string method, var params)
    signal editWanted

    subject: job.id
    padding: Theme.spaceL + Theme.spaceXs

    ChatDirectory { id: directory }
    SessionName {
        id: reader

        key: root.job.delivery.sessionKey ?? ""
    }
    Label {
        Layout.fillWidth: true
        text: root.job.name
        font: Theme.titleFont
        wrapMode: Text.Wrap
    }
    RowLayout {
        spacing: Theme.spaceS

        Button {
            objectName: "runJob"
            text: root.running ? qsTr("Stop") : qsTr("Run now")
            iconName: root.running ? "square" : "play"
            onClicked: root.requested(root.running ? "cron.stop" : "cron.run", { id: root.job.id })
        }
        Button {
            objectName: "pauseJob"
            text: root.job.enabled ? qsTr("Pause") : qsTr("Resume")
            iconName: root.job.enabled ? "pause" : "calendar-clock"
            onClicked: root.requested("cron.update", { id: root.job.id, patch: { enabled: !root.job.enabled } })
        }
        Button {
            objectName: "editJob"
            text: qsTr("Edit")
            iconName: "file-pen"
            onClicked: root.editWanted()
        }
        Item { Layout.fillWidth: true }
        Button {
            objectName: "removeJob"
            text: qsTr("Remove")
            kind: Button.Danger
            onClicked: {
                confirmation.jobId = root.job.id;
                confirmation.title = qsTr("Remove “%1”?").arg(root.job.name);
                confirmation.open();
            }
        }
    }
    Banner {
        Layout.fillWidth: true
        visible: root.job.state.pausedByFailures === true
        tone: "deny"
        text: qsTr("It was paused because it kept failing. Put the cause right, and resume it.")
    }
    ColumnLayout {
        spacing: 6

        Fact {
            name: qsTr("When")
            value: `${root.job.scheduleText} (${root.job.schedule.tz})`
        }
        Fact {
            name: qsTr("Next")
            value: root.job.state.nextRunAtMs ? Format.timestamp(root.job.state.nextRunAtMs) : ""
        }
        Fact {
            name: qsTr("Agent")
            value: root.job.madeBy ? qsTr("%1, which made it").arg(AgentNames.of(root.job.agentId)) : AgentNames.of(root.job.agentId)
        }
        Fact {
            name: qsTr("Result")
            value: ({
                notify: qsTr("A notification"),
                session: qsTr("To the session %1").arg(reader.title),
                announce: qsTr("To %1").arg(directory.describe(root.job.delivery.channel ?? "", root.job.delivery.to ?? ""))
            })[root.job.delivery.mode] ?? qsTr("Only in the history")
        }
    }
    CodeBox {
        readonly property var payload: root.job.payload

        Layout.fillWidth: true
        code: payload.command ?? payload.workflow ?? payload.message ?? payload.text
        font: root.runsAgent ? Theme.bodyFont : Theme.monoFont
    }
    Section {
        title: qsTr("History")

        Label {
            Layout.fillWidth: true
            visible: runs.count === 0 && !runs.loading
            text: runs.problem || qsTr("It has not run yet. Run it once now: if it has to ask for something, you can allow that for good.")
            color: Theme.colors.textMuted
            wrapMode: Text.Wrap
        }
        LazyList {
            Layout.fillWidth: true
            visible: count > 0
            spacing: 6
            model: JobRunList {
                id: runs

                jobId: root.subject
            }
            delegate: RunCard { isTurn: root.runsAgent }
        }
    }
    Dialog {
        id: confirmation

        property string jobId

        message: qsTr("Its history goes with it, and a run that is under way stops.")
        acceptText: qsTr("Remove")
        danger: true
        onAccepted: root.requested("cron.remove", { id: jobId })
    }
}
