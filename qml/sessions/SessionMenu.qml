import QtQuick
import Wheelhouse.Controls

Menu {
    id: root

    signal renameRequested
    signal deleteRequested

    implicitWidth: 160

    MenuItem {
        text: qsTr("Rename…")
        iconName: "pencil"
        onTriggered: root.renameRequested()
    }
    MenuItem {
        text: qsTr("Delete…")
        iconName: "trash-2"
        danger: true
        onTriggered: root.deleteRequested()
    }
}
