pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App
import Wheelhouse.App.Approvals
import Wheelhouse.App.Nodes
import Wheelhouse.App.Presence
import Wheelhouse.Controls
import Wheelhouse.Theme

// What there is of Wheelhouse outside its window: the tray icon, the notifications, and devices that knock.
Item {
    id: root

    required property Window window
    // The session that the window shows, if any.
    required property string openSessionKey
    readonly property string waitingText: ApprovalQueue.count > 0 ? qsTr("%n waiting for you", "", ApprovalQueue.count)
                                                                  : qsTr("Nothing is waiting")
    readonly property int waitingDevices: devices.waitingCount
    readonly property var actions: [
        { text: qsTr("Open Wheelhouse"), run: () => root.windowWanted() },
        { text: waitingText, enabled: ApprovalQueue.count > 0, run: () => root.review(ApprovalQueue.firstKey) },
        { text: qsTr("Pause all agents"), enabled: !Runtime.openClaw, checked: Runtime.paused, run: () => Runtime.pauseAgents(!Runtime.paused) },
        { text: qsTr("Quit"), run: () => closeGuard.quit() }
    ]
    // Started at login, the window stays only until there is a tray to come back from.
    property bool headsForTray: Array.from(Application.arguments).includes("--tray")

    signal windowWanted

    function quit() {
        closeGuard.quit();
    }

    function switchTo(url: string) {
        closeGuard.switchTo(url);
    }

    function review(approvalId: string) {
        root.windowWanted();
        Navigation.openRequest(approvalId);
    }

    objectName: "presence"

    DeviceList { id: devices }
    TrayIcon {
        id: tray

        count: ApprovalQueue.count
        dimmed: Runtime.paused
        description: Runtime.paused ? qsTr("All agents are paused. %1").arg(root.waitingText) : root.waitingText
        badgeColor: Theme.colors.brass
        countColor: Theme.colors.rail
        countFont: Theme.headingFont
        menu: root.actions
        onActivated: root.windowWanted()
        onTriggered: index => root.actions[index].run()
        // Without the tray, a hidden window would leave the agents unseen.
        onShownChanged: {
            if (!shown && !root.window.visible)
                root.windowWanted();
            if (shown && root.headsForTray) {
                root.headsForTray = false;
                root.window.visible = false;
            }
        }
    }
    Lazy {
        active: !Runtime.openClaw
        sourceComponent: JobAlerts {
            onClicked: {
                root.windowWanted();
                Navigation.openPanel("Automations");
            }
        }
    }
    Alerts {
        window: root.window
        openSessionKey: root.openSessionKey
        onRequestChosen: approvalId => root.review(approvalId)
        onSessionChosen: sessionKey => {
            root.windowWanted();
            Navigation.openSession(sessionKey);
        }
    }
    CloseGuard {
        id: closeGuard

        window: root.window
        hasTray: tray.shown
        onWindowWanted: root.windowWanted()
    }
}
