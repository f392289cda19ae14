import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// How long a request has waited, and how long it has left.
Label {
    id: root

    required property var approval
    property double now: Date.now()

    objectName: "waitingTime"
    text: qsTr("Waiting %1 · %2 left").arg(Format.roughDuration(now - approval.createdAtMs))
        .arg(Format.roughDuration(approval.expiresAtMs - now))
    font: Theme.smallFont
    color: Theme.colors.textFaint

    Timer {
        interval: 20000
        repeat: true
        triggeredOnStart: true
        running: root.visible && root.Window.visibility !== Window.Hidden
        onTriggered: root.now = Date.now()
    }
}
