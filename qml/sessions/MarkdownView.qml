import QtQuick
import Wheelhouse.App.Sessions
import Wheelhouse.Controls
import Wheelhouse.Theme

// Markdown that someone else wrote. It loads no image and no file.
ItemList {
    id: root

    property alias markdown: rows.text
    readonly property Timeline timeline: rows.timeline as Timeline
    readonly property int stepHeight: 2 * Theme.spaceXl

    objectName: "document"
    model: timeline.rows
    // A row that is being built ahead when the text changes makes Qt warn.
    cacheBuffer: 0
    currentIndex: -1
    keyNavigationEnabled: false
    bottomMargin: Theme.spaceXl
    Accessible.name: qsTr("Document")
    Keys.onPressed: event => {
        const distance = ({
            [Qt.Key_Up]: -stepHeight,
            [Qt.Key_Down]: stepHeight,
            [Qt.Key_PageUp]: stepHeight - height,
            [Qt.Key_PageDown]: height - stepHeight
        })[event.key];
        event.accepted = distance !== undefined;
        if (event.accepted)
            scrollBy(distance);
    }
    delegate: MarkdownDelegates { timeline: root.timeline }

    MarkdownRows { id: rows }
}
