pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Forms
import Wheelhouse.App.Plugins
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

FocusScope {
    id: root

    // The last record of each sort, so that a detail never sees one of the other.
    property var plugin
    property var skill
    property string shownGroup
    property string awaitedKey

    signal discoverRequested

    function showPlugin(pluginId: string) {
        root.showOnceListed(extensions.pluginKey(pluginId));
    }

    function showSkill(folder: string, agentId: string) {
        agent.picked = agentId;
        root.showOnceListed(extensions.skillKey(folder));
    }

    function showOnceListed(key: string) {
        search.clear();
        filter.picked = "";
        root.awaitedKey = key;
        extensions.reload();
    }

    function keepCurrentInSight() {
        const focused = root.Window.activeFocusItem;
        if (extensions.count === 0 || !focused)
            return;
        browser.reveal(browser.currentKey);
        focused.forceActiveFocus();
    }

    ExtensionList {
        id: extensions

        active: root.visible
        query: search.text
        only: filter.value ?? ""
        agentId: agent.agentId
        onFiltered: root.keepCurrentInSight()
        onStatusChanged: {
            if (rowOf(root.awaitedKey) < 0)
                return;
            browser.reveal(root.awaitedKey);
            root.awaitedKey = "";
        }
    }
    PluginForms { id: settings }
    UnsavedGuard {
        panel: "Plugins"
        dirty: settings.dirty
        onDiscarded: settings.discard()
    }
    Shortcut {
        sequence: "Ctrl+F"
        enabled: root.visible
        onActivated: search.forceActiveFocus()
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Toolbar {
            TextField {
                id: search

                objectName: "installedSearch"
                Layout.fillWidth: true
                iconName: "search"
                placeholderText: qsTr("Search what is installed")
                onAccepted: browser.focusList()
                Keys.onDownPressed: browser.focusList()
                Keys.onEscapePressed: clear()
            }
            Label {
                objectName: "installedCount"
                visible: extensions.total > 0
                text: extensions.count === extensions.total ? qsTr("%L1 in all").arg(extensions.total)
                                                            : qsTr("%L1 of %L2").arg(extensions.count).arg(extensions.total)
                font: Theme.smallFont
                color: Theme.colors.textMuted
            }
            ChoiceBox {
                id: filter

                objectName: "installedFilter"
                choices: [
                    { text: qsTr("Everything"), value: "" },
                    { text: qsTr("Plugins only"), value: "plugin" },
                    { text: qsTr("MCP servers"), value: "server" },
                    { text: qsTr("Skills"), value: "skill" },
                    { text: qsTr("Needs a look"), value: "problem" }
                ]
                Accessible.name: qsTr("Show")
            }
            AgentPicker {
                id: agent

                displayText: qsTr("Skills of %1").arg(currentText)
                Accessible.name: qsTr("Whose skills")
            }
            IconButton {
                objectName: "lookAgain"
                text: qsTr("Look again")
                iconName: "refresh-cw"
                onClicked: extensions.reload()
            }
        }
        RecordBrowser {
            id: browser

            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !nothing.visible
            focus: true
            listName: qsTr("Installed")
            list: extensions
            emptyIcon: "search"
            emptyTitle: qsTr("Nothing matches")
            emptyMessage: qsTr("Try other words, or show everything.")
            onCurrentChanged: {
                const record = current;
                if (record.group === "skill")
                    root.skill = record;
                else
                    root.plugin = record;
                root.shownGroup = record.group;
            }

            delegate: ListRow {
                id: row

                required property string key
                required property var record
                readonly property var standing: Standing.of(record)

                objectName: `${record.group}:${record.id ?? record.name}`
                text: record.name || record.id
                subtitle: record.problem || record.description || Standing.format(record)
                iconName: Standing.icon(record.group)
                highlighted: key === browser.currentKey
                onClicked: browser.choose(key)

                Badge {
                    visible: row.record.group !== "skill" || row.standing.tone !== "allow"
                    text: row.standing.text
                    tone: row.standing.tone
                }
            }
            detail: Item {
                Lazy {
                    anchors.fill: parent
                    active: root.shownGroup === "plugin" || root.shownGroup === "server"
                    sourceComponent: PluginDetail {
                        plugin: root.plugin
                        form: settings.formOf(root.plugin.id) as Form
                    }
                }
                Lazy {
                    anchors.fill: parent
                    active: root.shownGroup === "skill"
                    sourceComponent: SkillDetail {
                        skill: root.skill
                        agentId: agent.agentId
                    }
                }
            }
        }
        Placeholder {
            id: nothing

            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: extensions.total === 0 && !extensions.loading && extensions.problem === ""
            iconName: "puzzle"
            title: qsTr("Nothing is installed yet")
            message: qsTr("Plugins and MCP servers give your agents more tools, and skills teach them a task.")

            Button {
                objectName: "startDiscovering"
                text: qsTr("Find some")
                iconName: "compass"
                kind: Button.Primary
                onClicked: root.discoverRequested()
            }
        }
    }
}
