import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// The strip of a page's search and filters, which are its children.
ColumnLayout {
    default property alias content: row.data

    Layout.fillHeight: false
    spacing: 0

    data: [
        RowLayout {
            id: row

            Layout.margins: Theme.spaceS
            Layout.leftMargin: Theme.spaceL
            Layout.rightMargin: Theme.spaceM
            spacing: Theme.spaceS
        },
        Divider { Layout.fillWidth: true }
    ]
}
