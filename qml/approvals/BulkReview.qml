pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Approvals
import Wheelhouse.Controls
import Wheelhouse.Theme

// The cards of the selected requests, and one answer for all of them once each has been in sight.
ColumnLayout {
    id: root

    required property var approvalIds
    // How far down the cards have been scrolled through without a gap.
    property real seenTo: 0
    readonly property bool allSeen: seenTo >= pane.contentHeight - pane.padding
    readonly property bool ready: guard.armed && allSeen

    signal dismissed

    function noteSight() {
        if (guard.armed && pane.contentY <= root.seenTo + pane.padding)
            root.seenTo = Math.max(root.seenTo, pane.contentY + pane.height);
    }

    function answer(decision: string) {
        for (const id of root.approvalIds)
            ApprovalQueue.resolve(id, decision);
        root.dismissed();
    }

    spacing: 0
    onApprovalIdsChanged: {
        guard.disarm();
        seenTo = 0;
    }

    ScrollPane {
        id: pane

        objectName: "selectedCards"
        Layout.fillWidth: true
        Layout.fillHeight: true
        subject: root.approvalIds.join()
        onContentYChanged: root.noteSight()

        LazyList {
            Layout.fillWidth: true
            count: root.approvalIds.length
            spacing: pane.spacing
            delegate: Lazy {
                id: entry

                required property int index

                active: waiting.found
                sourceComponent: ColumnLayout {
                    spacing: Theme.spaceM

                    SessionLink {
                        Layout.fillWidth: true
                        sessionKey: waiting.record.request.sessionKey
                    }
                    RequestCard {
                        Layout.fillWidth: true
                        approval: waiting.record
                        showsOrigin: true
                    }
                }

                Lookup {
                    id: waiting

                    list: ApprovalQueue
                    key: root.approvalIds[entry.index] ?? ""
                }
            }
        }
    }
    Divider { Layout.fillWidth: true }
    RowLayout {
        Layout.margins: Theme.spaceM
        spacing: Theme.spaceS

        Flow {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            spacing: Theme.spaceS

            AnswerButton {
                objectName: "allowSelected"
                enabled: root.ready
                text: qsTr("Allow %1 once").arg(root.approvalIds.length)
                iconName: "check"
                kind: Button.Primary
                keys: "Alt+A"
                onClicked: root.answer("allow-once")
            }
            AnswerButton {
                objectName: "denySelected"
                enabled: root.ready
                text: qsTr("Deny %1").arg(root.approvalIds.length)
                iconName: "x"
                kind: Button.Danger
                keys: "Alt+D"
                onClicked: root.answer("deny")
            }
            AnswerButton {
                objectName: "showUnseen"
                visible: root.seenTo > 0 && !root.allSeen
                text: qsTr("Read on to answer")
                hint: qsTr("Alt+N")
                iconName: "chevron-down"
                keys: "Alt+N"
                onClicked: pane.scrollBy(root.seenTo - 2 * Theme.spaceXl - pane.contentY)
            }
        }
        Button {
            objectName: "clearSelection"
            Layout.alignment: Qt.AlignTop
            text: qsTr("Clear selection")
            kind: Button.Ghost
            onClicked: root.dismissed()
        }
    }
    ClickGuard {
        id: guard

        Layout.fillWidth: true
        onArmedChanged: root.noteSight()
    }
}
