import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// A titled card of settings. Children go in a column inside it.
Section {
    id: root

    default property alias content: column.data

    Layout.fillWidth: true
    data: Card {
        Layout.fillWidth: true
        implicitHeight: column.implicitHeight + 2 * column.y

        ColumnLayout {
            id: column

            x: Theme.spaceL
            y: Theme.spaceS
            width: parent.width - x - Theme.spaceS
            spacing: 0
        }
    }
}
