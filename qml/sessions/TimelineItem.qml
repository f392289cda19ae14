import QtQuick
import Wheelhouse.App.Sessions
import Wheelhouse.Theme

// A row of the timeline. Children go in the reading column, and `bodyHeight` is theirs.
// Rows avoid layouts, which settle a frame late: a list needs each row's height at once.
Item {
    id: root

    default property alias body: column.data
    required property Timeline timeline
    required property int index
    required property string content
    property real bodyHeight
    property int gap: Theme.spaceM
    property int indent: 0
    readonly property int columnWidth: Math.min(Theme.readingWidth, width - 2 * Theme.spaceXl)
    readonly property int bodyWidth: columnWidth - indent

    // Opening something means reading it, so the view must not run on to the end.
    function unfold(pieces: int) {
        root.timeline.following = false;
        root.timeline.unfold(root.index, pieces);
    }

    width: ListView.view ? ListView.view.width : parent?.width ?? 0
    height: Math.ceil(bodyHeight) + gap

    Rectangle {
        objectName: "searchMark"
        x: column.x - root.indent - Theme.spaceM - width
        y: root.timeline.seqAt(root.index - 1) === root.timeline.markedSeq ? 0 : root.gap
        width: 3
        height: root.height - y
        visible: root.timeline.markedSeq > 0 && root.timeline.seqAt(root.index) === root.timeline.markedSeq
        color: Theme.colors.accent
    }
    Item {
        id: column

        x: Math.round((root.width - root.columnWidth) / 2) + root.indent
        y: root.gap
        width: root.bodyWidth
        height: root.height - y
    }
}
