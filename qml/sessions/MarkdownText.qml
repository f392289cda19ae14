import QtQuick
import Wheelhouse.App.Sessions
import Wheelhouse.Theme

// Markdown at its full height, for a page that scrolls. All of it is built at once: a long text needs `MarkdownView`.
Item {
    id: root

    property alias markdown: rows.text
    readonly property Timeline timeline: rows.timeline as Timeline

    implicitHeight: Math.max(0, blocks.height + blocks.y)

    // The blocks bring a timeline's margins, which are put outside.
    Column {
        id: blocks

        x: -Theme.spaceXl
        y: -Theme.spaceM
        width: Math.min(root.width, Theme.readingWidth) - 2 * x

        Repeater {
            model: root.timeline.rows
            delegate: MarkdownDelegates { timeline: root.timeline }
        }
    }
    MarkdownRows { id: rows }
}
