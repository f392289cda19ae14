import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// Jobs to start from.
RowLayout {
    id: root

    readonly property var blank: daily("", "0 9 * * *", { kind: "agentTurn" })

    signal chosen(var job)

    function daily(name: string, expr: string, payload: var): var {
        return { name, payload, schedule: { kind: "cron", expr }, delivery: { mode: "notify" }, catchUp: true };
    }

    spacing: Theme.spaceXs

    Button {
        objectName: "digestTemplate"
        text: qsTr("Daily digest")
        hint: qsTr("Start from a template")
        iconName: "newspaper"
        kind: Button.Ghost
        onClicked: root.chosen(root.daily(text, "0 8 * * *", {
            kind: "agentTurn",
            searches: true,
            message: qsTr("Search the web for yesterday’s most useful articles on open-source AI agents. Give me the best five, each with its link and two sentences on why it matters. Leave out those listed in digest-seen.md, and add today’s links to that file.")
        }))
    }
    Button {
        objectName: "backupTemplate"
        text: qsTr("Backup check")
        hint: qsTr("Start from a template")
        iconName: "hard-drive"
        kind: Button.Ghost
        onClicked: root.chosen(root.daily(text, "0 10 * * *", {
            kind: "command",
            command: "find ~/Backups -type f -mtime -1 | grep -q . || echo 'No backup was made in the last 24 hours.'"
        }))
    }
}
