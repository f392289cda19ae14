import QtQuick
import Wheelhouse.Controls

Item {
    property alias text: view.text

    MarkdownView {
        id: view

        anchors.fill: parent
        visible: text !== ""
        Accessible.name: qsTr("README")
    }
    Placeholder {
        anchors.fill: parent
        visible: view.text === ""
        iconName: "file-text"
        title: qsTr("No README")
        message: qsTr("Its author has not included one.")
    }
}
