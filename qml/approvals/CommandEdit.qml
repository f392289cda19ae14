import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// Runs the person's own version of a command in its place.
AnswerForm {
    id: root

    readonly property bool sendable: armed && editor.text.trim() !== "" && editor.text !== approval.request.command

    function send() {
        if (root.sendable)
            root.answered({ decision: "allow-once", command: editor.text });
    }

    Component.onCompleted: {
        editor.text = approval.request.command;
        editor.cursorPosition = editor.length;
        editor.forceActiveFocus();
    }

    TextArea {
        id: editor

        objectName: "commandEditor"
        Layout.fillWidth: true
        font: Theme.monoFont
        placeholderText: qsTr("The command to run")
        KeyNavigation.priority: KeyNavigation.BeforeItem
        KeyNavigation.tab: allow
        Keys.onReturnPressed: event => {
            event.accepted = Boolean(event.modifiers & Qt.ControlModifier);
            if (event.accepted)
                root.send();
        }
    }
    Section {
        visible: revealed.hasHiddenCharacters
        title: qsTr("With its invisible characters spelled out")

        CodeBox {
            id: revealed

            objectName: "revealedEdit"
            Layout.fillWidth: true
            code: editor.text
        }
    }
    RowLayout {
        spacing: Theme.spaceS

        Button {
            id: allow

            objectName: "allowEdited"
            enabled: root.sendable
            text: qsTr("Run this instead")
            hint: qsTr("Ctrl+Return")
            iconName: "check"
            kind: Button.Primary
            KeyNavigation.tab: cancel
            onClicked: root.send()
        }
        Button {
            id: cancel

            objectName: "cancelAnswer"
            text: qsTr("Cancel")
            onClicked: root.cancelled()
        }
        Label {
            Layout.fillWidth: true
            text: qsTr("The agent is told what ran.")
            font: Theme.smallFont
            color: Theme.colors.textFaint
            horizontalAlignment: Text.AlignRight
        }
    }
}
