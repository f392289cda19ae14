import QtQuick
import QtQuick.Dialogs

// The desktop's own folder chooser, which opens at once and fills in `field`.
Item {
    id: root

    required property TextInput field

    Component.onCompleted: dialog.open()

    FolderDialog {
        id: dialog

        title: qsTr("Choose a project folder")
        onAccepted: root.field.text = decodeURIComponent(dialog.selectedFolder).replace("file://", "")
    }
}
