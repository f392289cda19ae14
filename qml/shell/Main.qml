pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Wheelhouse.App
import Wheelhouse.App.Approvals
import Wheelhouse.Controls
import Wheelhouse.Sessions
import Wheelhouse.Theme

T.ApplicationWindow {
    id: root

    readonly property SessionsPanel sessions: sessionsPanel.item as SessionsPanel
    readonly property bool needsSetup: Runtime.needsSetup
    // Untyped, because naming its type would load it at start-up.
    readonly property var presence: presenceLoader.item
    readonly property string name: Runtime.remote ? qsTr("Wheelhouse on %1").arg(Runtime.machine) : "Wheelhouse"
    property bool drawn: false

    // Brings the window back from the tray, or to the front.
    function present() {
        root.visible = true;
        root.requestActivate();
    }

    function quit() {
        if (root.presence)
            root.presence.quit();
        else
            root.close();
    }

    function switchTo(url: string) {
        if (root.presence)
            root.presence.switchTo(url);
        else
            Runtime.switchWanted(url);
    }

    function createSession() {
        stack.show("Sessions");
        root.sessions.createSession();
    }

    function openFinder() {
        if (!finder.item)
            finder.setSource("Finder.qml", { commands: Qt.binding(root.commands), stack });
        (finder.item as T.Popup).open();
    }

    // A large font enlarges the window, as far as the screen has room beside its panels.
    function fitted(length: int, screenLength: int): int {
        return Math.max(length, Math.min(Theme.scaled(length), screenLength - 80));
    }

    function commands(): var {
        const panels = Array.from(stack.panels, ({ name, title, iconName }) => (
            { title, iconName, note: qsTr("Panel"), run: () => stack.show(name) }));
        const theme = (title, iconName, value) => (
            { title, iconName, note: qsTr("Setting"), run: () => Runtime.chooseTheme(value) });
        return panels.concat([
            { title: qsTr("New session"), iconName: "plus", note: newSession.nativeText, run: root.createSession },
            {
                title: Runtime.paused ? qsTr("Resume all agents") : qsTr("Pause all agents"),
                iconName: Runtime.paused ? "play" : "pause",
                note: qsTr("Action"),
                run: () => Runtime.pauseAgents(!Runtime.paused),
                absent: Runtime.openClaw
            },
            { title: qsTr("Connect to another computer"), iconName: "server", note: qsTr("Action"), run: () => Navigation.openConnections() },
            theme(qsTr("Light theme"), "sun", "light"),
            theme(qsTr("Dark theme"), "moon", "dark"),
            theme(qsTr("Theme of the system"), "sun-moon", "system"),
            { title: qsTr("Quit"), iconName: "log-out", note: quitKey.nativeText, run: root.quit }
        ]).filter(command => !command.absent);
    }

    width: fitted(1240, Screen.width)
    height: fitted(800, Screen.height)
    minimumWidth: fitted(960, Screen.width)
    minimumHeight: fitted(600, Screen.height)
    visible: true
    title: ApprovalQueue.count > 0 ? qsTr("%1 (%n waiting)", "", ApprovalQueue.count).arg(name) : name
    color: Theme.colors.canvas
    onNeedsSetupChanged: {
        if (needsSetup)
            stack.show("Setup");
    }

    Rail {
        id: rail

        height: root.height
        stack: stack
        onSearchRequested: root.openFinder()
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: rail.width
        spacing: 0

        NoticeArea { Layout.fillWidth: true }
        PanelStack {
            id: stack

            Layout.fillWidth: true
            Layout.fillHeight: true

            Panel { id: sessionsPanel; name: "Sessions"; title: qsTr("Sessions"); iconName: "messages-square" }
            Panel { name: "Approvals"; title: qsTr("Approvals"); iconName: "shield-check"; badge: ApprovalQueue.count }
            Panel { name: "Logs"; title: qsTr("Logs"); iconName: "scroll-text" }
            Panel { name: "Agents"; title: qsTr("Agents"); iconName: "bot" }
            Panel { name: "Permissions"; title: qsTr("Permissions"); iconName: "list-checks" }
            Panel { name: "Plugins"; title: qsTr("Plugins"); iconName: "puzzle" }
            Panel { name: "Canvas"; title: qsTr("Canvas"); iconName: "layout-dashboard" }
            Panel { name: "Automations"; title: qsTr("Automations"); iconName: "calendar-clock" }
            Panel { name: "Channels"; title: qsTr("Channels"); iconName: "message-circle" }
            Panel { name: "Nodes"; title: qsTr("Nodes"); iconName: "server"; badge: root.presence?.waitingDevices ?? 0 }
            Panel { name: "Usage"; title: qsTr("Usage"); iconName: "gauge" }
            Panel { name: "Setup"; title: qsTr("Model"); iconName: "cpu"; keys: "Ctrl+M"; minor: true }
            Panel { name: "Settings"; title: qsTr("Settings"); iconName: "settings"; keys: "Ctrl+," }
        }
    }
    Loader { id: finder }
    Loader { id: connections }
    Loader {
        id: presenceLoader

        // The first frame does not wait for the tray and the notifications.
        active: root.drawn && Runtime.ready
        asynchronous: true
        Component.onCompleted: setSource("Presence.qml", {
            window: root,
            openSessionKey: Qt.binding(() => sessionsPanel.current ? root.sessions.currentKey : "")
        })
    }

    Shortcut {
        sequence: "Ctrl+K"
        onActivated: root.openFinder()
    }
    Shortcut {
        id: newSession

        sequence: "Ctrl+N"
        onActivated: root.createSession()
    }
    Shortcut {
        id: quitKey

        sequence: "Ctrl+Q"
        onActivated: root.quit()
    }
    Connections {
        target: root
        enabled: !root.drawn

        function onFrameSwapped() {
            root.drawn = true;
        }
    }
    Connections {
        target: presenceLoader.item

        function onWindowWanted() {
            root.present();
        }
    }
    Connections {
        target: connections.item

        function onChosen(url: string) {
            root.switchTo(url);
        }
    }
    Connections {
        target: Navigation

        function onOpenConnections() {
            connections.source = "ConnectionDialog.qml";
            (connections.item as T.Popup).open();
        }

        function onOpenPanel(name: string) {
            stack.show(name);
        }

        function onOpenRequest(approvalId: string) {
            stack.page("Approvals").open(approvalId);
        }

        function onOpenCanvasItem(itemId: string, version: int) {
            stack.page("Canvas").open(itemId, version);
        }

        function onOpenSetting(path: string) {
            stack.page("Settings").reveal(path);
        }

        function onOpenSession(sessionKey: string) {
            stack.show("Sessions");
            root.sessions.open(sessionKey);
        }
    }
    Connections {
        target: root.sessions

        function onSetupRequested() {
            stack.show("Setup");
        }
    }
}
