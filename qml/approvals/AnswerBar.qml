pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Approvals
import Wheelhouse.Controls
import Wheelhouse.Theme

// The answers to a request, with the `rules` that "Always allow" would save.
ColumnLayout {
    id: root

    required property string approvalId
    required property var rules

    function answer(decision: string, explanation: string) {
        if (!guard.armed)
            return;
        guard.disarm();
        ApprovalQueue.resolve(root.approvalId, decision, explanation);
    }

    spacing: 10
    onApprovalIdChanged: {
        guard.disarm();
        reason.clear();
    }

    RowLayout {
        spacing: Theme.spaceS

        Button {
            objectName: "allowOnce"
            enabled: guard.armed
            text: qsTr("Allow once")
            iconName: "check"
            kind: Button.Primary
            onClicked: root.answer("allow-once", "")
        }
        Button {
            objectName: "allowAlways"
            visible: root.rules.length > 0
            enabled: guard.armed
            text: qsTr("Always allow")
            onClicked: root.answer("allow-always", "")
        }
        ClickGuard {
            id: guard

            Layout.fillWidth: true
        }
        TextField {
            id: reason

            objectName: "denyReason"
            Layout.fillWidth: true
            Layout.maximumWidth: 260
            placeholderText: qsTr("Reason to deny (optional)")
            onAccepted: root.answer("deny", text.trim())
        }
        Button {
            objectName: "deny"
            enabled: guard.armed
            text: qsTr("Deny")
            iconName: "x"
            kind: Button.Danger
            onClicked: root.answer("deny", reason.text.trim())
        }
    }
    ColumnLayout {
        objectName: "rulesToSave"
        visible: root.rules.length > 0
        spacing: 3

        Label {
            Layout.fillWidth: true
            text: qsTr("“Always allow” lets this agent do the following unasked in %1:").arg(Format.path(root.rules[0]?.workspace ?? ""))
            font: Theme.smallFont
            color: Theme.colors.textFaint
            wrapMode: Text.Wrap
        }
        Repeater {
            model: root.rules

            RowLayout {
                id: rule

                required property var modelData

                spacing: Theme.spaceS

                Label {
                    Layout.alignment: Qt.AlignBaseline
                    text: Wording.permission(rule.modelData.kind)
                    font: Theme.smallFont
                    color: Theme.colors.textFaint
                }
                Label {
                    Layout.alignment: Qt.AlignBaseline
                    Layout.fillWidth: true
                    text: Wording.pattern(rule.modelData)
                    font: Theme.monoSmallFont
                    color: Theme.colors.textMuted
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}
