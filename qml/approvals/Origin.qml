import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// What led to a request: the start of the message, and of the reply that made the call.
ColumnLayout {
    id: root

    required property var request

    objectName: "origin"
    spacing: Theme.spaceXs

    Saying {
        iconName: "user"
        words: root.request.ledBy.message ?? ""
    }
    Saying {
        iconName: "bot"
        words: root.request.ledBy.reply ?? ""
    }

    component Saying: RowLayout {
        id: saying

        required property string iconName
        required property string words

        visible: words !== ""
        spacing: Theme.spaceS

        Icon {
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: 1
            name: saying.iconName
            size: Theme.smallIconSize
            color: Theme.colors.textFaint
        }
        Label {
            Layout.fillWidth: true
            text: qsTr("“%1”").arg(Format.revealed(saying.words.replace(/\s+/g, " ")))
            font: Theme.smallFont
            color: Theme.colors.textMuted
            wrapMode: Text.Wrap
            maximumLineCount: 2
            elide: Text.ElideRight
        }
    }
}
