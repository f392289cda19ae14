import QtQuick
import QtQuick.Layouts
import Wheelhouse.Theme

// Names a session and leads to it.
RowLayout {
    id: root

    required property string sessionKey

    visible: sessionKey !== ""
    spacing: Theme.spaceS

    SessionName {
        id: session

        key: root.sessionKey
    }
    Icon { name: "messages-square" }
    Label {
        Layout.fillWidth: true
        text: session.title
        font: Theme.strongFont
        maximumLineCount: 1

        HoverHandler { id: pointer }
        Hint {
            text: root.sessionKey
            shown: pointer.hovered
        }
    }
    Button {
        objectName: "openSession"
        text: qsTr("Open session")
        compact: true
        onClicked: Navigation.openSession(root.sessionKey)
    }
}
