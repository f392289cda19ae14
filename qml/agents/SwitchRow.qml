import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

ColumnLayout {
    id: root

    property string label
    property string help
    property bool checked
    property bool ruled

    signal clicked

    spacing: 0

    Divider {
        Layout.fillWidth: true
        visible: root.ruled
    }
    RowLayout {
        Layout.topMargin: Theme.spaceS
        Layout.bottomMargin: Theme.spaceS
        Layout.rightMargin: Theme.compactHeight + Theme.spaceXs
        spacing: Theme.spaceM

        Caption {
            label: root.label
            help: root.help
        }
        Switch {
            objectName: "switch"
            checked: root.checked
            Accessible.name: root.label
            onClicked: root.clicked()
        }
    }
}
