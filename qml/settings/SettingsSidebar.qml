pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Theme

// The search, the schema's sections, and the pages about the config as a whole.
FocusScope {
    id: root

    required property ConfigForm form
    required property var sections
    required property string page
    required property bool fileEdited
    property alias query: search.text
    readonly property int mistakes: (form.report.issues?.length ?? 0) + (form.report.warnings?.length ?? 0)
    readonly property var icons: ({
        models: "cpu", auth: "key-round", localModels: "hard-drive",
        tools: "wrench", sandbox: "box", approvals: "shield-check", undo: "undo-2", cron: "calendar-clock",
        browser: "globe", canvasHost: "layout-dashboard", channels: "message-circle", bindings: "route", session: "messages-square",
        skills: "book-open", plugins: "puzzle", mcp: "server", gateway: "network", ui: "palette"
    })
    readonly property var pages: sections.map(({ key, label }) => ({ key, label, icon: icons[key] ?? "sliders-horizontal" })).concat([
        { key: "#file", label: qsTr("Config file"), icon: "braces" },
        { key: "#history", label: qsTr("History"), icon: "rotate-ccw" },
        { key: "#check", label: qsTr("Check"), icon: "stethoscope" },
        { key: "#backup", label: qsTr("Backup"), icon: "archive" },
        { key: "#import", label: qsTr("Import"), icon: "import" }
    ])

    signal chosen(page: string)

    function choose(index: int) {
        if (index < 0 || index >= root.pages.length)
            return;
        root.chosen(root.pages[index].key);
        search.clear();
    }

    implicitWidth: Theme.sidebarWidth

    Rectangle {
        anchors.fill: parent
        color: Theme.colors.sidebar
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.spaceS

        PanelHeader {
            Layout.fillWidth: true
            title: qsTr("Settings")
        }
        TextField {
            id: search

            objectName: "settingsSearch"
            Layout.fillWidth: true
            Layout.leftMargin: Theme.spaceS
            Layout.rightMargin: Theme.spaceS
            focus: true
            iconName: "search"
            placeholderText: qsTr("Search settings")
            Keys.onEscapePressed: clear()
            Keys.onDownPressed: list.forceActiveFocus()
        }
        ItemList {
            id: list

            readonly property int openIndex: root.pages.findIndex(({ key }) => key === root.page)

            Layout.fillWidth: true
            Layout.fillHeight: true
            model: root.pages.length
            Accessible.name: qsTr("Settings")
            currentIndex: openIndex
            Keys.onUpPressed: root.choose(openIndex - 1)
            Keys.onDownPressed: root.choose(openIndex + 1)

            delegate: ListRow {
                id: row

                required property int index
                readonly property var entry: root.pages[index] ?? { key: "", label: "", icon: "" }
                readonly property bool isFile: entry.key === "#file"

                objectName: `page:${entry.key}`
                text: entry.label
                iconName: entry.icon
                highlighted: index === list.openIndex
                topInset: isFile ? Theme.spaceL : 1
                topPadding: topInset + 8
                onClicked: root.choose(index)

                Badge {
                    Layout.preferredHeight: Theme.scaled(16)
                    visible: row.isFile && root.mistakes > 0
                    text: root.mistakes
                    iconName: "triangle-alert"
                    tone: root.form.report.valid ? "ask" : "deny"
                }
                Badge {
                    Layout.preferredHeight: Theme.scaled(16)
                    visible: row.isFile ? root.fileEdited
                        : root.form.dirty && JSON.stringify(root.form.draft[row.entry.key]) !== JSON.stringify(root.form.values[row.entry.key])
                    text: qsTr("Edited")
                    tone: "accent"
                }
            }
        }
    }
    Shortcut {
        sequence: "Ctrl+F"
        enabled: root.visible
        onActivated: search.forceActiveFocus()
    }
}
