import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Wheelhouse.App
import Wheelhouse.App.Sessions
import Wheelhouse.Controls
import Wheelhouse.Theme

Item {
    id: root

    required property SessionsController sessions
    property string sessionKey
    property string sessionTitle
    property double editedSeq

    signal finished

    // After a cancel, the focus stays where the dialog returned it.
    function finish(result: int) {
        if (result === T.Dialog.Accepted)
            root.finished();
    }

    function askRename(key: string, title: string) {
        root.sessionKey = key;
        nameField.text = title;
        renameDialog.open();
        nameField.selectAll();
        nameField.forceActiveFocus();
    }

    function askDelete(key: string, title: string) {
        root.sessionKey = key;
        root.sessionTitle = Format.sessionName(key, title);
        deleteDialog.open();
    }

    function askEdit(seq: double, text: string) {
        root.editedSeq = seq;
        editor.text = text;
        editDialog.open();
        editor.cursorPosition = editor.length;
        editor.forceActiveFocus();
    }

    function askFolder() {
        folderDialog.open();
    }

    Dialog {
        id: renameDialog

        title: qsTr("Rename session")
        acceptText: qsTr("Rename")
        onAccepted: root.sessions.rename(root.sessionKey, nameField.text)
        onClosed: root.finish(result)

        TextField {
            id: nameField

            objectName: "sessionName"
            Layout.fillWidth: true
            placeholderText: qsTr("Leave empty to name it after its first message")
            onAccepted: renameDialog.accept()
        }
    }
    Dialog {
        id: deleteDialog

        title: qsTr("Delete this session?")
        message: qsTr("“%1” and its tool log will be gone for good, and anything that it is running will stop. Files in its workspace stay.").arg(root.sessionTitle)
        acceptText: qsTr("Delete")
        danger: true
        onAccepted: root.sessions.remove(root.sessionKey)
        onClosed: root.finish(result)
    }
    Dialog {
        id: editDialog

        implicitWidth: Theme.scaled(560)
        title: qsTr("Edit and resend")
        message: qsTr("The agent answers anew from this message. If you wrote more after it, the conversation as it was goes to the archive. Changes to files stay.")
        acceptText: qsTr("Resend")
        acceptEnabled: /\S/.test(editor.text)
        onAccepted: root.sessions.composer.resendEdited(root.editedSeq, editor.text)
        onClosed: root.finish(result)

        Flickable {
            Layout.fillWidth: true
            implicitHeight: Theme.scaled(160)
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            T.ScrollBar.vertical: ScrollBar {}

            T.TextArea.flickable: TextArea {
                id: editor

                objectName: "editedMessage"
                placeholderText: qsTr("Your message")
                Keys.onReturnPressed: event => {
                    event.accepted = !(event.modifiers & Qt.ShiftModifier);
                    if (event.accepted && editDialog.acceptEnabled)
                        editDialog.accept();
                }
            }
        }
    }
    PathDialog {
        id: folderDialog

        title: qsTr("Open a project folder")
        message: qsTr("The new session uses this folder as its workspace. The agent can read and change the files in it.")
        acceptText: qsTr("Open")
        onAccepted: root.sessions.createInFolder(folder)
        onClosed: root.finish(result)
    }
}
