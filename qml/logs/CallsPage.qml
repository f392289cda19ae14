import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Logs
import Wheelhouse.Controls
import Wheelhouse.Theme

FocusScope {
    id: root

    property bool paused: false

    // Choices for a filter: `all`, which lets everything through, then each of `values`.
    function choices(all: string, values: var): var {
        return [{ text: all, value: "" }, ...values];
    }

    Query {
        id: catalog

        method: "tools.catalog"
    }
    Query {
        id: agents

        method: "agents.list"
    }
    Shortcut {
        sequence: "Ctrl+F"
        enabled: root.visible
        onActivated: search.forceActiveFocus()
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        GridLayout {
            id: toolbar

            // The filters then get a row of their own.
            readonly property bool narrow: root.width < Theme.scaled(1100)

            Layout.margins: Theme.spaceS
            Layout.leftMargin: Theme.spaceL
            Layout.rightMargin: Theme.spaceM
            columnSpacing: Theme.spaceS
            rowSpacing: Theme.spaceS

            TextField {
                id: search

                objectName: "logSearch"
                Layout.fillWidth: true
                iconName: "search"
                placeholderText: qsTr("Search arguments and output")
                Keys.onEscapePressed: clear()
            }
            RowLayout {
                Layout.row: toolbar.narrow ? 1 : 0
                Layout.column: toolbar.narrow ? 0 : 1
                Layout.columnSpan: toolbar.narrow ? 2 : 1
                Layout.fillWidth: toolbar.narrow
                spacing: Theme.spaceS

                Filter {
                    id: toolFilter

                    objectName: "toolFilter"
                    Accessible.name: qsTr("Tool")
                    choices: root.choices(qsTr("All tools"), (catalog.result.tools ?? []).map(tool => ({ text: tool.name, value: tool.name })))
                }
                Filter {
                    id: agentFilter

                    Accessible.name: qsTr("Agent")
                    visible: count > 2
                    choices: root.choices(qsTr("All agents"), (agents.result.agents ?? []).map(agent => ({ text: agent.name, value: agent.id })))
                }
                Filter {
                    id: stateFilter

                    objectName: "stateFilter"
                    Accessible.name: qsTr("State")
                    choices: [
                        { text: qsTr("Any state"), value: "" },
                        { text: qsTr("Waiting"), value: "waiting" },
                        { text: qsTr("Running"), value: "running" },
                        { text: qsTr("Done"), value: "done" },
                        { text: qsTr("Failed"), value: "failed" },
                        { text: qsTr("Denied"), value: "denied" },
                        { text: qsTr("Interrupted"), value: "interrupted" }
                    ]
                }
                PeriodFilter {
                    id: period

                    objectName: "periodFilter"
                    Layout.fillWidth: true
                }
            }
            Button {
                objectName: "pauseLog"
                Layout.row: 0
                Layout.column: toolbar.narrow ? 1 : 2
                Layout.minimumWidth: Theme.scaled(92)
                text: root.paused ? qsTr("Follow") : qsTr("Pause")
                iconName: root.paused ? "play" : "pause"
                kind: root.paused ? Button.Primary : Button.Secondary
                hint: root.paused ? qsTr("Show new calls as they happen") : qsTr("Hold the list still while you read")
                onClicked: {
                    root.paused = !root.paused;
                    if (!root.paused)
                        browser.showFirst();
                }
            }
        }
        Divider { Layout.fillWidth: true }
        CallBrowser {
            id: browser

            Layout.fillWidth: true
            Layout.fillHeight: true
            focus: true
            log: CallLog {
                filter: ({
                    query: search.text,
                    tool: toolFilter.value,
                    agentId: agentFilter.value,
                    sinceMs: period.sinceMs || "",
                    untilMs: period.untilMs || "",
                    states: stateFilter.value ? [stateFilter.value] : []
                })
                following: root.visible && !root.paused
            }
            emptyIcon: log.filtered ? "search" : "scroll-text"
            emptyTitle: log.filtered ? qsTr("No call matches") : qsTr("No tool calls yet")
            emptyMessage: log.filtered ? qsTr("Try other words, or fewer filters.")
                : qsTr("Each command that an agent runs and each file that it reads or writes appears here as it happens.")
        }
    }

    component Filter: ChoiceBox {
        Layout.fillWidth: true
    }
}
