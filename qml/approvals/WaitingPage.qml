pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Approvals
import Wheelhouse.Controls
import Wheelhouse.Theme

RecordBrowser {
    id: root

    // The ids that the user has ticked. A request that arrives later is never among them.
    property var selection: []
    readonly property bool selecting: selection.length > 0

    function open(approvalId: string) {
        root.selection = [];
        root.reveal(approvalId);
    }

    function drop(approvalId: string) {
        if (root.selection.includes(approvalId))
            root.selection = root.selection.filter(id => id !== approvalId);
    }

    function toggle(approvalId: string) {
        root.choose(approvalId);
        if (root.selection.includes(approvalId))
            root.drop(approvalId);
        else
            root.selection = root.selection.concat(approvalId);
    }

    listName: qsTr("Requests")
    list: ApprovalQueue
    detail: selecting ? several : single
    emptyIcon: "shield-check"
    emptyTitle: qsTr("Nothing is waiting for you")
    emptyMessage: qsTr("When an agent wants to do something that no rule allows, it stops and asks here and in its session.")
    Keys.onEscapePressed: selection = []
    Keys.onSpacePressed: event => {
        if (currentKey && !event.isAutoRepeat)
            toggle(currentKey);
    }
    Keys.onPressed: event => {
        if (event.matches(StandardKey.SelectAll))
            selection = Array.from({ length: list.count }, (_, row) => list.keyAt(row));
    }

    delegate: ListRow {
        id: row

        required property string key
        required property var record
        readonly property bool selected: root.selection.includes(key)

        text: Format.path(Format.abridged(record.request.command))
        font: Theme.monoSmallFont
        subtitle: [Format.moment(record.createdAtMs), AgentNames.of(record.request.agentId), record.request.sessionTitle].filter(Boolean).join(" · ")
        iconName: Format.toolIcon(record.request.tool)
        rightPadding: rightInset + Theme.spaceXs
        highlighted: key === root.currentKey
        onClicked: root.selecting ? root.toggle(key) : root.choose(key)

        IconButton {
            objectName: "selectRequest"
            text: qsTr("Select")
            iconName: row.selected ? "square-check" : "square"
            ink: row.selected ? Theme.colors.accent : Theme.colors.textFaint
            focusPolicy: Qt.NoFocus
            role: Accessible.CheckBox
            checked: row.selected
            onClicked: root.toggle(row.key)
        }
    }

    Component {
        id: single

        ScrollPane {
            subject: root.currentKey
            spacing: Theme.spaceM
            onContentHeightChanged: {
                if (answers.form)
                    scrollBy(contentHeight);
            }

            SessionLink {
                Layout.fillWidth: true
                sessionKey: root.current.request.sessionKey
            }
            RequestCard {
                Layout.fillWidth: true
                approval: root.current
                showsOrigin: true

                AnswerArea {
                    id: answers

                    Layout.fillWidth: true
                    approval: root.current
                    hasShortcuts: true
                    onFormChanged: {
                        if (!form && root.activeFocus)
                            root.focusList();
                    }
                }
            }
            Label {
                Layout.fillWidth: true
                visible: !answers.form
                text: answers.approval.approvalKind === "exec" && !Runtime.openClaw
                    ? qsTr("Alt+A allows · Alt+D denies · Alt+P previews · Alt+S, Alt+E and Alt+R open the rest · Space selects")
                    : qsTr("Alt+A allows · Alt+D denies · Space selects")
                font: Theme.smallFont
                color: Theme.colors.textFaint
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
        }
    }
    Component {
        id: several

        BulkReview {
            approvalIds: root.selection
            onDismissed: root.open(root.currentKey)
        }
    }
    Connections {
        target: ApprovalQueue

        function onSettled(id: string) {
            root.drop(id);
        }
    }
}
