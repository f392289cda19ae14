pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Ctrl+K: finds a panel, an action, an agent, a session or a setting by a part of its name.
T.Popup {
    id: root

    // Each is {title, iconName, note, run}.
    required property var commands
    required property PanelStack stack
    readonly property var settings: settingsUnder(schema.result, [], [])
    readonly property var agents: (agentList.result.agents ?? []).map(agent => ({
        title: agent.name || agent.id,
        keywords: agent.id,
        iconName: "bot",
        note: qsTr("Agent"),
        run: () => root.stack.page("Agents").open(agent.id)
    }))
    property var entries: []

    function settingsUnder(group: var, groupPath: var, groupLabels: var): var {
        let found = [];
        for (const field of group.fields ?? []) {
            const path = groupPath.concat(field.key);
            const labels = groupLabels.concat(field.label);
            found = found.concat(field.fields ? root.settingsUnder(field, path, labels) : {
                title: labels.join(" › "),
                keywords: path.join("."),
                iconName: "settings",
                note: qsTr("Setting"),
                run: () => root.stack.page("Settings").reveal(path)
            });
        }
        return found;
    }

    function search() {
        const text = field.text.trim();
        const sessions = SessionIndex.search(text, 30).map(session => ({
            title: Format.sessionName(session.key, session.title ?? ""),
            iconName: "message-square",
            note: qsTr("Session"),
            run: () => Navigation.openSession(session.key)
        }));
        const words = text.toLowerCase().split(" ");
        const matches = entry => words.every(word => `${entry.title} ${entry.keywords ?? ""}`.toLowerCase().includes(word));
        root.entries = root.commands.concat(root.agents).filter(matches)
            .concat(sessions, text ? root.settings.filter(matches) : []);
    }

    function run(row: int) {
        const entry = root.entries[row];
        if (!entry)
            return;
        root.close();
        entry.run();
    }

    parent: T.Overlay.overlay
    x: Math.round(((parent?.width ?? 0) - width) / 2)
    y: 80
    width: Theme.scaled(560)
    height: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.spaceS
    modal: true
    focus: true
    T.Overlay.modal: Rectangle { color: Theme.colors.scrim }
    onAboutToShow: {
        field.clear();
        search();
    }
    onSettingsChanged: Qt.callLater(search) // qmllint disable type
    onAgentsChanged: Qt.callLater(search) // qmllint disable type

    contentItem: ColumnLayout {
        spacing: Theme.spaceS
        Accessible.role: Accessible.Dialog
        Accessible.name: qsTr("Find anything")

        TextField {
            id: field

            objectName: "finderField"
            Layout.fillWidth: true
            implicitHeight: Theme.scaled(38)
            focus: true
            font: Theme.proseFont
            iconName: "search"
            placeholderText: qsTr("Find a panel, an action, an agent, a session or a setting")
            Accessible.description: view.Accessible.description
            onTextEdited: root.search()
            onAccepted: root.run(view.currentIndex)
            Keys.onUpPressed: view.decrementCurrentIndex()
            Keys.onDownPressed: view.incrementCurrentIndex()
        }
        ItemList {
            id: view

            objectName: "finderResults"
            Layout.fillWidth: true
            implicitHeight: Math.min(count, 10.5) * Theme.scaled(34)
            visible: count > 0
            activeFocusOnTab: false
            model: root.entries

            delegate: ListRow {
                id: row

                required property int index
                required property var modelData

                implicitHeight: Theme.scaled(34)
                leftInset: 0
                rightInset: 0
                rightPadding: Theme.spaceL
                verticalPadding: 0
                text: modelData.title
                iconName: modelData.iconName
                highlighted: ListView.isCurrentItem
                onClicked: root.run(index)

                Label {
                    text: row.modelData.note
                    font: Theme.smallFont
                    color: Theme.colors.textFaint
                }
            }
        }
        Label {
            Layout.alignment: Qt.AlignHCenter
            Layout.margins: Theme.spaceM
            visible: view.count === 0
            text: qsTr("Nothing has that name.")
            color: Theme.colors.textMuted
        }
        Query {
            id: schema

            method: "config.schema"
        }
        Query {
            id: agentList

            method: "agents.list"
        }
        Connections {
            target: SessionIndex

            function onStatusChanged() {
                root.search();
            }
        }
    }
    background: PopupBackground {}
}
