import QtQuick
import QtQuick.Layouts
import Wheelhouse.App.Sessions
import Wheelhouse.Controls

Item {
    id: root

    required property SessionsController sessions
    property string sessionKey
    property string sessionTitle

    signal finished

    function askRename(key: string, title: string) {
        root.sessionKey = key;
        nameField.text = title;
        renameDialog.open();
        nameField.selectAll();
        nameField.forceActiveFocus();
    }

    function askDelete(key: string, title: string) {
        root.sessionKey = key;
        root.sessionTitle = title;
        deleteDialog.open();
    }

    function askFolder() {
        folderDialog.open();
    }

    Dialog {
        id: renameDialog

        title: qsTr("Rename session")
        acceptText: qsTr("Rename")
        onAccepted: root.sessions.rename(root.sessionKey, nameField.text)
        onClosed: root.finished()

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
        onClosed: root.finished()
    }
    FolderDialog {
        id: folderDialog

        title: qsTr("Open a project folder")
        message: qsTr("The new session uses this folder as its workspace. The agent can read and change the files in it.")
        acceptText: qsTr("Open")
        onAccepted: root.sessions.createInFolder(folder)
        onClosed: root.finished()
    }
}
