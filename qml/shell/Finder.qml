pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Ctrl+K: finds a panel, an action or a session by a part of its name.
T.Popup {
    id: root

    // Each is {title, iconName, note, run}.
    required property var commands
    property var entries: []

    function search() {
        const text = field.text.trim();
        const sessions = SessionIndex.search(text, 30).map(session => ({
            title: session.title || qsTr("Untitled session"),
            iconName: "message-square",
            note: qsTr("Session"),
            run: () => Navigation.openSession(session.key)
        }));
        root.entries = root.commands.filter(command => command.title.toLowerCase().includes(text.toLowerCase())).concat(sessions);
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
    width: 560
    height: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.spaceS
    modal: true
    focus: true
    T.Overlay.modal: Rectangle { color: Theme.colors.scrim }
    onAboutToShow: {
        field.clear();
        search();
    }

    contentItem: ColumnLayout {
        spacing: Theme.spaceS

        TextField {
            id: field

            objectName: "finderField"
            Layout.fillWidth: true
            implicitHeight: 38
            focus: true
            font: Theme.proseFont
            iconName: "search"
            placeholderText: qsTr("Find a panel, an action or a session")
            onTextEdited: root.search()
            onAccepted: root.run(view.currentIndex)
            Keys.onUpPressed: view.decrementCurrentIndex()
            Keys.onDownPressed: view.incrementCurrentIndex()
        }
        ItemList {
            id: view

            objectName: "finderResults"
            Layout.fillWidth: true
            implicitHeight: Math.min(count, 10.5) * 34
            visible: count > 0
            activeFocusOnTab: false
            model: root.entries

            delegate: ListRow {
                id: row

                required property int index
                required property var modelData

                implicitHeight: 34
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
        Connections {
            target: SessionIndex

            function onStatusChanged() {
                root.search();
            }
        }
    }
    background: PopupBackground {}
}
