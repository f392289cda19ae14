pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Sessions
import Wheelhouse.Theme

// One entry of a job's history.
Card {
    id: root

    required property var record
    required property int index
    property bool isTurn
    property bool open: index === 0
    readonly property string output: record.summary ?? ""
    readonly property string problem: record.error
        ?? (record.deliveryError ? qsTr("Not delivered: %1").arg(record.deliveryError) : "")

    function cost(): string {
        if (root.record.cost === undefined)
            return root.record.usage ? qsTr("%Ln tokens", "", root.record.usage.total_tokens) : "";
        return `$${Number(root.record.cost).toLocaleString(Format.locale(), "f", root.record.cost < 0.1 ? 4 : 2)}`;
    }

    function cause(): string {
        if (root.record.status === "skipped")
            return qsTr("the run before it had not ended");
        if (root.record.status === "missed")
            return qsTr("Wheelhouse could not run it in time");
        if (root.record.caughtUp)
            return qsTr("late for %1").arg(Format.dayAndTime(root.record.dueAtMs));
        return root.record.manual ? qsTr("started by hand") : "";
    }

    objectName: "jobRun"
    implicitHeight: column.implicitHeight + 2 * Theme.spaceS

    ColumnLayout {
        id: column

        x: Theme.spaceM
        y: Theme.spaceS
        width: root.width - Theme.spaceM - Theme.spaceS
        spacing: Theme.spaceS

        RowLayout {
            Layout.minimumHeight: Theme.compactHeight
            spacing: Theme.spaceS

            RunBadge { status: root.record.status }
            Label {
                text: Format.dayAndTime(root.record.runAtMs)
                font: Theme.strongFont
            }
            Label {
                Layout.fillWidth: true
                text: Array.of(root.record.durationMs >= 0 ? Format.duration(root.record.durationMs) : "",
                               root.cost(), root.cause()).filter(Boolean).join(" · ")
                font: Theme.smallFont
                color: Theme.colors.textMuted
                wrapMode: Text.Wrap
            }
            Button {
                visible: root.isTurn && root.record.usage !== undefined
                text: qsTr("Session")
                kind: Button.Ghost
                compact: true
                onClicked: Navigation.openSession(root.record.sessionKey)
            }
            Button {
                visible: root.output !== ""
                text: qsTr("Output")
                iconName: root.open ? "chevron-down" : "chevron-right"
                kind: Button.Ghost
                compact: true
                onClicked: root.open = !root.open
            }
        }
        Label {
            Layout.fillWidth: true
            visible: text !== ""
            text: root.problem
            color: Theme.colors.deny
            wrapMode: Text.Wrap
        }
        Lazy {
            Layout.fillWidth: true
            active: root.open && root.output !== ""
            visible: active
            sourceComponent: root.isTurn ? reply : printed
        }
    }
    Component {
        id: reply

        MarkdownText { markdown: root.output }
    }
    Component {
        id: printed

        SelectableText {
            text: root.output.trim()
            font: Theme.monoSmallFont
        }
    }
}
