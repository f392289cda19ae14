import QtQuick

// The `state` of a tool call, as a word with its colour and icon.
Badge {
    property string callState
    readonly property var look: ({
        waiting: [qsTr("Waiting"), "ask", "hand"],
        running: [qsTr("Running"), "accent", "activity"],
        done: [qsTr("Done"), "allow", "check"],
        failed: [qsTr("Failed"), "deny", "triangle-alert"],
        denied: [qsTr("Denied"), "deny", "ban"]
    })[callState] ?? [qsTr("Interrupted"), "neutral", "circle-slash"]

    text: look[0]
    tone: look[1]
    iconName: look[2]
}
