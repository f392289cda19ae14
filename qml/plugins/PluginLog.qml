pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// What a plugin has written to its log, as it happens.
Item {
    id: root

    required property string pluginId
    required property var earlier
    readonly property int keptLines: 500

    function add(line: var) {
        const following = list.atYEnd || toEnd.running;
        lines.append({ time: Format.timestamp(line.ts), message: Format.abridged(line.text) });
        if (lines.count > root.keptLines)
            lines.remove(0);
        if (following)
            toEnd.restart();
    }

    onVisibleChanged: toEnd.restart()
    onEarlierChanged: {
        lines.clear();
        earlier.slice(-keptLines).forEach(line => add(line));
    }

    EventWatch {
        name: "plugin.log"
        onReceived: line => {
            if (line.id === root.pluginId)
                root.add(line);
        }
    }
    // One move for a burst of lines.
    Timer {
        id: toEnd

        interval: 0
        onTriggered: list.positionViewAtEnd()
    }
    ItemList {
        id: list

        objectName: "pluginLog"
        anchors.fill: parent
        anchors.margins: Theme.spaceM
        visible: count > 0
        spacing: Theme.spaceXs
        model: ListModel { id: lines }
        Accessible.name: qsTr("Log")

        delegate: Row {
            id: row

            required property string time
            required property string message

            spacing: Theme.spaceM

            Label {
                id: stamp

                text: row.time
                font: Theme.monoSmallFont
                color: Theme.colors.textFaint
            }
            SelectableText {
                width: list.width - stamp.width - 2 * row.spacing
                text: Format.revealed(row.message)
                font: Theme.monoSmallFont
            }
        }
    }
    Placeholder {
        anchors.fill: parent
        visible: lines.count === 0
        iconName: "scroll-text"
        title: qsTr("The log is empty")
        message: qsTr("What it reports while it runs appears here. Its calls are in the Logs panel.")
    }
}
