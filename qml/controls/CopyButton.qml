import QtQuick
import Wheelhouse.App

IconButton {
    id: root

    property string content

    text: qsTr("Copy")
    iconName: confirmation.running ? "check" : "copy"
    compact: true
    onClicked: {
        Desktop.copy(root.content);
        confirmation.restart();
    }

    Timer {
        id: confirmation

        interval: 1200
    }
}
