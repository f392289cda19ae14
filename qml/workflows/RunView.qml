pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// A run, drawn step by step as it goes.
ScrollPane {
    id: root

    property string runId
    // Its row in the list, whose `revision` counts its changes.
    property var entry
    // Kept while the next is fetched, so that nothing flickers.
    property var run: ({})
    readonly property var steps: run.steps ?? []
    readonly property var look: RunStates.look(run.status)
    readonly property int revision: entry?.revision ?? 0

    function reload() {
        if (root.runId)
            status.send({ runId: root.runId, withEnvelope: false });
    }

    subject: runId
    padding: Theme.spaceL + Theme.spaceXs
    onRunIdChanged: {
        run = {};
        reload();
    }
    onRevisionChanged: reload()

    Request {
        id: status

        method: "workflow.status"
        onDone: root.run = result
    }
    Request {
        id: cancel

        method: "workflow.cancel"
    }
    RowLayout {
        visible: root.run.runId !== undefined
        spacing: Theme.spaceS

        ColumnLayout {
            spacing: 2

            Label {
                Layout.fillWidth: true
                text: root.run.name ?? ""
                font: Theme.titleFont
                maximumLineCount: 1
            }
            Label {
                Layout.fillWidth: true
                text: [Format.timestamp(root.run.startedAtMs ?? 0),
                       root.run.endedAtMs && Format.duration(root.run.endedAtMs - root.run.startedAtMs)].filter(Boolean).join(" · ")
                font: Theme.smallFont
                color: Theme.colors.textMuted
            }
        }
        Badge {
            objectName: `run:${root.run.status}`
            text: root.look.text
            iconName: root.look.icon
            tone: root.look.tone
        }
        Button {
            objectName: "cancelRun"
            visible: !root.run.endedAtMs
            text: qsTr("Cancel run")
            kind: Button.Danger
            compact: true
            onClicked: cancel.send({ runId: root.runId })
        }
    }
    Banner {
        Layout.fillWidth: true
        visible: text !== ""
        tone: "deny"
        text: status.problem || (root.run.error ?? "")
    }
    GateCard {
        visible: token !== ""
        gate: root.run.gate ?? {}
    }
    LazyList {
        Layout.fillWidth: true
        count: root.steps.length
        delegate: StepRow {
            required property int index

            step: root.steps[index] ?? { id: "", kind: "", state: "", depth: 0 }
            runStatus: root.run.status ?? ""
            last: index === root.steps.length - 1
        }
    }
}
