import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// How far the install of `source` has come. Show it only while that lasts.
ColumnLayout {
    id: root

    required property string source
    property var progress: ({})
    readonly property bool measured: progress.total > 0

    objectName: "installProgress"
    Layout.fillHeight: false
    spacing: 6
    onVisibleChanged: progress = {}
    Accessible.role: Accessible.ProgressBar
    Accessible.name: step.text

    EventWatch {
        name: "install.progress"
        enabled: root.visible
        onReceived: progress => {
            if (progress.source === root.source)
                root.progress = progress;
        }
    }
    Rectangle {
        id: track

        // Where the bar is while the size is unknown, from 0 to 1.
        property real sweep

        Layout.fillWidth: true
        implicitHeight: 6
        radius: height / 2
        color: Theme.colors.selected

        SequentialAnimation on sweep {
            running: root.visible && !root.measured
            loops: Animation.Infinite

            NumberAnimation { from: 0; to: 1; duration: 900; easing.type: Easing.InOutQuad }
            NumberAnimation { from: 1; to: 0; duration: 900; easing.type: Easing.InOutQuad }
        }
        Rectangle {
            x: root.measured ? 0 : track.sweep * (track.width - width)
            width: track.width * (root.measured ? Math.min(1, root.progress.done / root.progress.total) : 0.25)
            height: track.height
            radius: track.radius
            color: Theme.colors.accent
        }
    }
    Label {
        id: step

        Layout.fillWidth: true
        text: root.progress.text || qsTr("Starting…")
        font: Theme.smallFont
        color: Theme.colors.textMuted
    }
}
