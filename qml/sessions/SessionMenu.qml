import QtQuick
import Wheelhouse.App
import Wheelhouse.App.Sessions
import Wheelhouse.Controls

Menu {
    id: root

    required property SessionsController sessions
    property string sessionKey
    property bool pinned
    property bool archived

    signal renameRequested
    signal deleteRequested
    signal exportRequested(format: string)

    MenuItem {
        text: root.pinned ? qsTr("Unpin") : qsTr("Pin")
        iconName: "pin"
        onTriggered: root.sessions.patch(root.sessionKey, { pinned: !root.pinned })
    }
    MenuItem {
        text: qsTr("Rename…")
        iconName: "pencil"
        onTriggered: root.renameRequested()
    }
    MenuItem {
        text: qsTr("Fork")
        iconName: "git-branch"
        enabled: !Runtime.openClaw
        onTriggered: root.sessions.fork({ key: root.sessionKey })
    }
    MenuItem {
        text: qsTr("Copy session key")
        iconName: "copy"
        onTriggered: Desktop.copy(root.sessionKey)
    }
    MenuItem {
        text: qsTr("Export as Markdown")
        iconName: "download"
        enabled: !Runtime.openClaw
        onTriggered: root.exportRequested("markdown")
    }
    MenuItem {
        text: qsTr("Export as JSONL")
        iconName: "download"
        enabled: !Runtime.openClaw
        onTriggered: root.exportRequested("jsonl")
    }
    MenuItem {
        text: root.archived ? qsTr("Take out of the archive") : qsTr("Archive")
        iconName: "archive"
        onTriggered: root.sessions.patch(root.sessionKey, { archived: !root.archived })
    }
    MenuItem {
        text: qsTr("Delete…")
        iconName: "trash-2"
        danger: true
        onTriggered: root.deleteRequested()
    }
}
