import QtQuick
import QtQuick.Layouts
import Wheelhouse.Theme

// A titled part of a detail. Children go under the title.
ColumnLayout {
    id: root

    property string title

    spacing: 6

    Label {
        Layout.fillWidth: true
        text: root.title
        font: Theme.strongFont
        color: Theme.colors.textMuted
        Accessible.role: Accessible.Heading
    }
}
