import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Wheelhouse.Theme

// A centred, scrolling column. Children use Layout properties.
Flickable {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    property int padding: Theme.spaceXl
    property int maximumWidth: Theme.readingWidth

    contentHeight: column.implicitHeight + 2 * padding
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    pixelAligned: true
    T.ScrollBar.vertical: ScrollBar {}

    ColumnLayout {
        id: column

        x: Math.round((root.width - width) / 2)
        y: root.padding
        width: Math.min(root.maximumWidth, root.width - 2 * root.padding)
        spacing: Theme.spaceL
    }
}
