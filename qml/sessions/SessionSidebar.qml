pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Sessions
import Wheelhouse.Controls
import Wheelhouse.Theme

Rectangle {
    id: root

    required property SessionsController sessions
    readonly property bool searching: /\S/.test(search.text)
    readonly property bool showsArchive: sessions.list.showsArchive

    signal chosen
    signal importRequested
    signal fileDropped(file: url)
    signal exportRequested(key: string, format: string)
    signal folderRequested
    signal renameRequested(key: string, title: string)
    signal deleteRequested(key: string, title: string)

    function create(agentId: string) {
        root.sessions.create(agentId);
        root.chosen();
    }

    function showMenu(row: SessionItem) {
        rowMenu.active = true;
        rowMenu.sessionTitle = row.title;
        const menu = rowMenu.item as SessionMenu;
        menu.sessionKey = row.key;
        menu.pinned = row.pinned;
        menu.archived = row.archived;
        menu.popup();
    }

    color: Theme.colors.sidebar

    PanelHeader {
        id: header

        width: root.width
        title: root.showsArchive ? qsTr("Archive") : qsTr("Sessions")

        IconButton {
            objectName: "openFolder"
            visible: !Runtime.openClaw
            text: qsTr("New session in a project folder…")
            iconName: "folder-open"
            onClicked: root.folderRequested()
        }
        Button {
            id: newButton

            objectName: "newSession"
            text: qsTr("New")
            iconName: "plus"
            hint: qsTr("New session (Ctrl+N)")
            onClicked: {
                if (root.sessions.agentIds.length > 1)
                    agentMenu.popup(newButton, 0, newButton.height + Theme.spaceXs);
                else
                    root.create("");
            }

            Menu {
                id: agentMenu

                // To fit the widest, it would measure them all again as each is added.
                implicitWidth: Theme.scaled(240)

                Repeater {
                    model: root.sessions.agentIds

                    MenuItem {
                        required property string modelData

                        text: qsTr("With %1").arg(AgentNames.of(modelData))
                        iconName: "bot"
                        onTriggered: root.create(modelData)
                    }
                }
            }
        }
    }
    Shortcut {
        sequence: "Ctrl+F"
        enabled: root.visible && tools.visible
        onActivated: {
            search.forceActiveFocus();
            search.selectAll();
        }
    }
    RowLayout {
        id: tools

        x: Theme.spaceS
        y: header.height + Theme.spaceS
        width: root.width - 2 * x
        visible: !Runtime.openClaw
        spacing: 2

        TextField {
            id: search

            objectName: "sessionSearch"
            Layout.fillWidth: true
            Layout.rightMargin: Theme.spaceXs
            iconName: "search"
            placeholderText: qsTr("Search messages")
            Keys.onUpPressed: (results.item as SearchResults)?.move(-1)
            Keys.onDownPressed: (results.item as SearchResults)?.move(1)
            Keys.onReturnPressed: (results.item as SearchResults)?.move(1)
            Keys.onEscapePressed: {
                search.clear();
                root.chosen();
            }
        }
        IconButton {
            objectName: "clearSearch"
            visible: root.searching
            text: qsTr("End the search (Esc)")
            iconName: "x"
            onClicked: search.clear()
        }
        IconButton {
            objectName: "showArchive"
            visible: !root.searching
            text: root.showsArchive ? qsTr("Back to the sessions") : qsTr("Show the archive")
            iconName: "archive"
            role: Accessible.CheckBox
            checked: root.showsArchive
            onClicked: root.sessions.list.showArchive(!root.showsArchive)
        }
        IconButton {
            objectName: "importTranscript"
            visible: !root.searching
            text: qsTr("Import a transcript…")
            iconName: "upload"
            onClicked: root.importRequested()
        }
    }
    DropArea {
        anchors.fill: parent
        enabled: tools.visible
        keys: ["text/uri-list"]
        onDropped: drop => {
            root.fileDropped(drop.urls[0]);
            drop.accept(Qt.CopyAction);
        }
    }
    Lazy {
        id: results

        anchors.fill: list
        active: root.searching

        sourceComponent: SearchResults {
            sessions: root.sessions
            query: search.text.trim()
        }
    }
    ItemList {
        id: list

        objectName: "sessionList"
        anchors.fill: parent
        anchors.topMargin: (tools.visible ? tools.y + tools.height : header.height) + Theme.spaceS
        visible: !root.searching
        bottomMargin: Theme.spaceS
        model: root.sessions.list.rows
        currentIndex: -1
        keyNavigationEnabled: false
        Accessible.name: qsTr("Sessions")
        onAtYEndChanged: {
            if (atYEnd)
                root.sessions.list.loadMore();
        }
        Keys.onUpPressed: root.sessions.openAt(root.sessions.currentIndex - 1)
        Keys.onDownPressed: root.sessions.openAt(root.sessions.currentIndex + 1)
        Keys.onReturnPressed: root.chosen()
        Keys.onPressed: event => {
            if (event.key === Qt.Key_F2 && root.sessions.current.stored)
                root.renameRequested(root.sessions.current.key, root.sessions.current.title);
            else if (event.key === Qt.Key_Delete && root.sessions.current.stored)
                root.deleteRequested(root.sessions.current.key, root.sessions.current.title);
        }

        delegate: SessionItem {
            id: item

            highlighted: key === root.sessions.current.key
            onClicked: {
                root.sessions.open(key);
                root.chosen();
            }

            MouseArea {
                parent: item
                anchors.fill: parent
                acceptedButtons: Qt.RightButton
                onClicked: root.showMenu(item)
            }
        }
    }
    Connections {
        function onCurrentIndexChanged() {
            list.currentIndex = root.sessions.currentIndex;
        }

        target: root.sessions
    }
    Lazy {
        id: rowMenu

        property string sessionTitle

        anchors.fill: parent
        active: false

        sourceComponent: SessionMenu {
            sessions: root.sessions
            onExportRequested: format => root.exportRequested(sessionKey, format)
            onRenameRequested: root.renameRequested(sessionKey, rowMenu.sessionTitle)
            onDeleteRequested: root.deleteRequested(sessionKey, rowMenu.sessionTitle)
        }
    }
    Placeholder {
        id: placeholder

        readonly property bool failed: root.sessions.list.problem !== ""

        anchors.fill: list
        // Without the runtime, its spinner would turn for ever.
        visible: list.count === 0 && !root.searching && !(loading && Runtime.linkProblem !== "")
        loading: root.sessions.list.loading
        tone: failed ? "deny" : "neutral"
        iconName: failed ? "triangle-alert" : "messages-square"
        title: failed ? qsTr("Sessions could not be loaded") : root.showsArchive ? qsTr("The archive is empty") : qsTr("No sessions yet")
        message: failed ? root.sessions.list.problem : root.showsArchive ? qsTr("Archived sessions wait here, and a search still finds them.") : qsTr("Your first message starts one.")

        Button {
            visible: placeholder.failed
            text: qsTr("Try again")
            onClicked: root.sessions.reload()
        }
    }
}
