pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// What a plugin runs, asks for and offers, from `plugins.get`.
ColumnLayout {
    id: root

    required property var plugin
    readonly property var runs: plugin.runs ?? []
    readonly property var asksFor: plugin.asksFor ?? []
    readonly property var tools: plugin.toolDetails ?? []

    spacing: Theme.spaceL

    Section {
        title: qsTr("What it runs")

        CodeBox {
            objectName: "runs"
            Layout.fillWidth: true
            visible: root.runs.length > 0
            code: root.runs.join("\n")
            font: Theme.monoSmallFont
        }
        Prose {
            text: root.runs.length > 0 ? "" : qsTr("It starts no program.")
            color: Theme.colors.text
        }
    }
    Section {
        title: qsTr("What it asks for")

        Prose {
            objectName: "asksFor"
            text: root.asksFor.map(wish => `•  ${Format.revealed(wish)}`).join("\n") || qsTr("It declares no permissions.")
            color: Theme.colors.text
        }
        Prose {
            text: root.runs.length > 0 ? qsTr("That is its author’s word, and does not limit what its programs can do.") : ""
            font: Theme.smallFont
        }
    }
    Section {
        title: qsTr("Its tools")

        Prose {
            text: Format.revealed(root.tools.map(tool => tool.ownName).join(", ")) || qsTr("None that are known before it runs.")
            color: Theme.colors.text
        }
        Prose {
            text: qsTr("Each call passes your permissions, and appears in the log.")
            font: Theme.smallFont
        }
    }
}
