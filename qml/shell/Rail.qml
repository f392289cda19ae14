pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

Rectangle {
    id: root

    required property PanelStack stack
    readonly property real roomPerEntry: (tools.y - entries.y) / stack.panels.length
    readonly property int titledHeight: 52
    // Where the entries would not fit with their titles, they go without.
    readonly property bool crowded: roomPerEntry < titledHeight

    signal searchRequested

    implicitWidth: 84
    color: Theme.colors.rail

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        y: (Theme.headerHeight - size) / 2
        name: "ship-wheel"
        size: 28
        color: Theme.colors.brass
    }
    Column {
        id: entries

        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.headerHeight + Theme.spaceS
        spacing: root.roomPerEntry < root.titledHeight + Theme.spaceXs ? 0 : Theme.spaceXs
        Accessible.role: Accessible.PageTabList

        Repeater {
            model: root.stack.panels.length

            RailButton {
                id: entry

                required property int index
                readonly property Panel panel: root.stack.panels[index]

                objectName: `rail:${panel.name}`
                text: panel.title
                iconName: panel.iconName
                badge: panel.badge
                current: panel.current
                hint: `${text}  ${shortcut.nativeText}`
                display: root.crowded ? T.AbstractButton.IconOnly : T.AbstractButton.TextUnderIcon
                Accessible.role: Accessible.PageTab
                Accessible.checked: current
                onClicked: root.stack.show(panel.name)

                Shortcut {
                    id: shortcut

                    sequence: entry.index < 9 ? `Ctrl+${entry.index + 1}` : ""
                    onActivated: entry.clicked()
                }
            }
        }
    }
    Column {
        id: tools

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.spaceS

        RailButton {
            objectName: "pauseAgents"
            text: qsTr("Pause all agents")
            hint: Runtime.paused ? qsTr("Resume all agents") : text
            iconName: Runtime.paused ? "play" : "pause"
            current: Runtime.paused
            display: T.AbstractButton.IconOnly
            Accessible.role: Accessible.CheckBox
            Accessible.checked: current
            onClicked: Runtime.pauseAgents(!Runtime.paused)
        }
        RailButton {
            objectName: "openSearch"
            text: qsTr("Find anything")
            hint: qsTr("Find anything (Ctrl+K)")
            iconName: "search"
            display: T.AbstractButton.IconOnly
            onClicked: root.searchRequested()
        }
        RailButton {
            objectName: "cycleTheme"
            text: qsTr("Change the theme")
            hint: ({ light: qsTr("Theme: light"), dark: qsTr("Theme: dark") })[Runtime.theme] ?? qsTr("Theme: as the system")
            iconName: ({ light: "sun", dark: "moon" })[Runtime.theme] ?? "sun-moon"
            display: T.AbstractButton.IconOnly
            // From the system's theme to its opposite first, so that the first click shows a change.
            onClicked: {
                const order = Desktop.prefersDark ? ["system", "light", "dark"] : ["system", "dark", "light"];
                Runtime.chooseTheme(order[(order.indexOf(Runtime.theme) + 1) % order.length]);
            }
        }
    }
}
