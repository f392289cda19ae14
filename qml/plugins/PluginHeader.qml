import QtQuick
import Wheelhouse.Agents
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// A plugin's name and state, and what can be done to it.
PanelHeader {
    id: root

    required property var plugin
    readonly property var standing: Standing.of(plugin)
    readonly property bool removable: plugin.origin === "installed" || plugin.format === "mcp" && plugin.origin === "config"

    title: plugin.name || plugin.id
    subtitle: Array.of(Standing.format(plugin), plugin.id, plugin.version).filter(Boolean).join(" · ")

    Badge {
        objectName: "standing"
        text: root.standing.text
        tone: root.standing.tone
    }
    Button {
        objectName: root.plugin.enabled ? "disablePlugin" : "enablePlugin"
        text: root.plugin.enabled ? qsTr("Turn off") : qsTr("Enable…")
        kind: root.plugin.enabled ? Button.Secondary : Button.Primary
        onClicked: root.plugin.enabled ? disable.send({ id: root.plugin.id }) : enableDialog.review(root.plugin)
    }
    IconButton {
        id: more

        objectName: "pluginMenu"
        text: qsTr("More")
        iconName: "ellipsis"
        onClicked: menu.popup(more, more.width - menu.width, more.height + Theme.spaceXs)

        Menu {
            id: menu

            MenuItem {
                text: qsTr("Restart")
                iconName: "rotate-cw"
                enabled: root.plugin.enabled
                onTriggered: restart.send({ id: root.plugin.id })
            }
            MenuItem {
                text: qsTr("Set its permissions")
                iconName: "list-checks"
                onTriggered: Navigation.openPanel("Permissions")
            }
            MenuItem {
                text: qsTr("Copy its path")
                iconName: "copy"
                enabled: Boolean(root.plugin.path)
                onTriggered: Desktop.copy(root.plugin.path)
            }
            MenuItem {
                text: qsTr("Remove…")
                iconName: "trash-2"
                danger: true
                enabled: root.removable
                onTriggered: {
                    removeDialog.pluginId = root.plugin.id;
                    removeDialog.open();
                }
            }
        }
        ReportedRequest {
            id: disable

            method: "plugins.disable"
        }
        ReportedRequest {
            id: restart

            method: "plugins.restart"
        }
        ReportedRequest {
            id: remove

            method: "plugins.remove"
        }
        EnableDialog { id: enableDialog }
        Dialog {
            id: removeDialog

            property string pluginId

            title: qsTr("Remove %1?").arg(pluginId)
            message: qsTr("It stops, and its tools and settings go. What you installed it from stays where it is.")
            acceptText: qsTr("Remove")
            danger: true
            onAccepted: remove.send({ id: pluginId })
        }
    }
}
