import QtQuick
import QtQuick.Layouts
import Wheelhouse.Theme

// The strip on top of a list or a detail. Children go at its right end.
Item {
    id: root

    default property alias actions: actionRow.data
    property string title
    property string subtitle

    implicitHeight: Theme.headerHeight

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.spaceL + 2
        anchors.rightMargin: Theme.spaceM
        spacing: Theme.spaceM

        ColumnLayout {
            spacing: 1

            Label {
                Layout.fillWidth: true
                text: root.title
                font: Theme.headingFont
                maximumLineCount: 1
                Accessible.role: Accessible.Heading
            }
            Label {
                Layout.fillWidth: true
                visible: text !== ""
                text: root.subtitle
                font: Theme.smallFont
                color: Theme.colors.textMuted
                maximumLineCount: 1
            }
        }
        RowLayout {
            id: actionRow

            Layout.fillWidth: false
            spacing: Theme.spaceS
        }
    }
    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}
