import QtQuick
import Wheelhouse.Controls

Badge {
    required property var process
    readonly property var look: ({
        running: [qsTr("Running"), "accent", "activity"],
        killed: [qsTr("Killed"), "neutral", "circle-slash"],
        timeout: [qsTr("Timed out"), "deny", "triangle-alert"]
    })[process.status] ?? (process.exitCode ? [qsTr("Failed"), "deny", "triangle-alert"] : [qsTr("Done"), "allow", "check"])

    text: look[0]
    tone: look[1]
    iconName: look[2]
}
