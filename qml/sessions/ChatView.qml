pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App
import Wheelhouse.App.Sessions
import Wheelhouse.Controls
import Wheelhouse.Theme

// The open session: its header, timeline and composer.
FocusScope {
    id: root

    required property SessionsController sessions
    readonly property Timeline timeline: sessions.timeline
    readonly property Composer composer: sessions.composer
    readonly property int columnWidth: Math.min(Theme.readingWidth, width - 2 * Theme.spaceXl)

    signal setupRequested
    signal folderRequested
    signal renameRequested
    signal deleteRequested
    signal attachRequested
    signal exportRequested(format: string)
    signal editRequested(seq: double, text: string)

    function focusComposer() {
        input.forceActiveFocus();
    }

    // Selecting text takes the focus. What is typed next still belongs in the composer.
    Keys.onPressed: event => {
        if (/^[^\x00-\x20\x7f]+$/.test(event.text) && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier))) {
            input.type(event.text);
            event.accepted = true;
        }
    }

    PanelHeader {
        id: header

        width: root.width
        title: Format.sessionName(root.sessions.current.key, root.sessions.current.title)
        subtitle: root.sessions.current.agentId && qsTr("%1 in %2").arg(AgentNames.of(root.sessions.current.agentId)).arg(Format.path(root.sessions.current.workspace))

        Badge {
            visible: root.sessions.current.scripted
            text: qsTr("Scripted tour")
            iconName: "compass"
            tone: "accent"
        }
        Lazy {
            active: !view.empty && root.sessions.current.stored && !root.sessions.current.scripted && !Runtime.openClaw
            visible: active

            sourceComponent: ContextMeter {
                sessionKey: root.sessions.current.key
                revision: `${root.sessions.current.updatedAt} ${root.sessions.current.modelName}`
                idle: root.sessions.current.status === "idle"
                compacting: root.timeline.compacting
            }
        }
        Badge {
            visible: root.sessions.current.archived
            text: qsTr("Archived")
            iconName: "archive"
        }
        IconButton {
            id: more

            objectName: "sessionActions"
            visible: root.sessions.current.stored
            text: qsTr("Session actions")
            iconName: "ellipsis"
            onClicked: menu.active = true

            Lazy {
                id: menu

                active: false
                sourceComponent: Item {
                    SessionMenu {
                        x: more.width - width
                        y: more.height + Theme.spaceXs
                        sessions: root.sessions
                        sessionKey: root.sessions.current.key
                        pinned: root.sessions.current.pinned
                        archived: root.sessions.current.archived
                        onRenameRequested: root.renameRequested()
                        onDeleteRequested: root.deleteRequested()
                        onExportRequested: format => root.exportRequested(format)
                        onClosed: menu.active = false
                        Component.onCompleted: open()
                    }
                }
            }
        }
    }
    Connections {
        function onEditRequested(seq: double, text: string) {
            root.editRequested(seq, text);
        }

        function onResendRequested(seq: double) {
            root.composer.resend(seq);
        }

        function onForkRequested(seq: double) {
            root.sessions.fork({ key: root.sessions.current.key, seq });
        }

        target: root.timeline
    }
    TimelineView {
        id: view

        anchors.top: header.bottom
        anchors.bottom: dock.top
        width: root.width
        timeline: root.timeline
        columnWidth: root.columnWidth
        sessionStatus: root.sessions.current.status
        onRetryRequested: root.composer.retry()
        onSetupRequested: root.setupRequested()
    }
    Lazy {
        anchors.fill: view
        active: view.empty && root.sessions.current.key !== ""

        sourceComponent: EmptyTimeline {
            sessions: root.sessions
            onSetupRequested: root.setupRequested()
            onFolderRequested: root.folderRequested()
        }
    }
    Column {
        id: dock

        anchors.bottom: parent.bottom
        x: Math.round((root.width - width) / 2)
        width: root.columnWidth
        bottomPadding: Theme.spaceL
        spacing: Theme.spaceS

        Lazy {
            width: dock.width
            active: root.sessions.current.scripted
            visible: active

            sourceComponent: Banner {
                tone: "accent"
                iconName: "compass"
                text: qsTr("These replies are scripted: no model writes them. The tools and approvals are real, in a scratch folder.")

                Button {
                    visible: Runtime.needsSetup
                    text: qsTr("Set up a model")
                    compact: true
                    onClicked: root.setupRequested()
                }
            }
        }
        Lazy {
            width: dock.width
            active: root.timeline.problem !== "" && !view.empty
            visible: active

            sourceComponent: Banner {
                tone: "deny"
                title: qsTr("More messages could not be loaded")
                text: root.timeline.problem

                Button {
                    text: qsTr("Reload")
                    onClicked: root.timeline.reload()
                }
            }
        }
        Lazy {
            width: dock.width
            active: root.composer.problem !== ""
            visible: active

            sourceComponent: FailureBanner {
                code: root.composer.problemCode
                text: root.composer.problem
                onSetupRequested: root.setupRequested()

                IconButton {
                    text: qsTr("Dismiss")
                    iconName: "x"
                    compact: true
                    onClicked: root.composer.dismissProblem()
                }
            }
        }
        Lazy {
            width: dock.width
            active: root.sessions.current.status === "waiting"
            visible: active

            sourceComponent: BudgetQuestion { sessionKey: root.sessions.current.key }
        }
        Lazy {
            width: dock.width
            active: root.composer.notice !== ""
            visible: active

            sourceComponent: Banner {
                objectName: "notice"
                tone: "accent"
                text: root.composer.notice

                IconButton {
                    text: qsTr("Dismiss")
                    iconName: "x"
                    compact: true
                    onClicked: root.composer.notice = ""
                }
            }
        }
        Lazy {
            width: dock.width
            active: root.sessions.current.status === "idle" && Array.from(root.sessions.list.delegating).includes(root.sessions.current.key)
            visible: active

            sourceComponent: SubAgentsBanner { onStopRequested: root.composer.stop() }
        }
        QueuedMessages {
            width: dock.width
            model: root.timeline.queued
            onTakenBack: runId => {
                root.composer.takeBack(runId);
                root.focusComposer();
            }
        }
        MessageInput {
            id: input

            width: dock.width
            focus: true
            composer: root.composer
            agentId: root.sessions.current.agentId
            modelName: root.sessions.current.scripted ? "" : root.sessions.current.modelName
            thinkingLevel: root.sessions.current.thinkingLevel
            busy: root.sessions.current.status !== "idle"
            reachable: root.sessions.current.key !== "" && Runtime.linkProblem === ""
            maximumTextHeight: root.height * 0.3
            onSent: root.timeline.follow()
            onPageRequested: pages => view.scrollPages(pages)
            onAttachRequested: root.attachRequested()
            onThinkingLevelChosen: level => root.composer.think(level)
        }
    }
    DropArea {
        id: dropArea

        anchors.fill: parent
        enabled: !Runtime.openClaw
        keys: ["text/uri-list"]
        onDropped: drop => {
            root.composer.files.add(drop.urls);
            drop.accept(Qt.CopyAction);
            root.focusComposer();
        }

        Lazy {
            anchors.fill: parent
            active: dropArea.containsDrag

            sourceComponent: Rectangle {
                color: Qt.alpha(Theme.colors.canvas, 0.92)

                Placeholder {
                    anchors.fill: parent
                    tone: "accent"
                    iconName: "paperclip"
                    title: qsTr("Drop to attach")
                    message: qsTr("Pictures go to the model. Other files are saved in the workspace, for the agent to open.")
                }
            }
        }
    }
}
