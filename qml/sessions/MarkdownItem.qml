pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.Controls
import Wheelhouse.Theme

// A Markdown block, with the quote bars and list markers that stand to its left.
TimelineItem {
    id: root

    required property list<string> margins
    required property bool opens
    required property bool closes
    readonly property int marginWidth: 24

    indent: margins.length * marginWidth
    gap: !opens ? 0 : margins.length > 0 && margins[margins.length - 1] !== ">" ? 5 : 10

    Repeater {
        model: root.margins.length

        Item {
            id: margin

            required property int index
            readonly property string marker: root.margins[index] ?? ""
            readonly property string box: marker === "[x]" ? "square-check" : marker === "[ ]" ? "square" : ""

            x: index * width - root.indent
            width: root.marginWidth
            height: root.bodyHeight

            Rectangle {
                x: Theme.spaceXs
                width: 3
                height: margin.height
                visible: margin.marker === ">"
                color: Theme.colors.borderStrong
            }
            Icon {
                x: 2
                y: 1
                name: margin.box
                color: margin.marker === "[x]" ? Theme.colors.allow : Theme.colors.textFaint
            }
            Label {
                anchors.right: parent.right
                anchors.rightMargin: margin.marker === "-" ? 10 : 6
                visible: margin.marker !== ">" && margin.box === ""
                text: margin.marker === "-" ? "•" : margin.marker
                font: Theme.proseFont
                color: Theme.colors.textMuted
            }
        }
    }
}
