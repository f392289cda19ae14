pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App
import Wheelhouse.Theme

// A unified diff. It never scrolls by itself, so it can sit in a list.
Rectangle {
    id: root

    property string diff
    property int maximumLines: 16
    property int extraLines: 0

    implicitHeight: column.implicitHeight + 2 * column.y
    radius: Theme.radius
    color: Theme.colors.sunken
    border.color: Theme.colors.border

    Column {
        id: column

        x: 1
        y: 6
        width: root.width - 2

        Repeater {
            model: DiffModel {
                id: lines

                diff: root.diff
                limit: root.maximumLines + root.extraLines
            }

            Rectangle {
                id: line

                required property int kind
                required property int number
                required property string content
                readonly property bool heading: kind === DiffModel.Heading
                readonly property string tone: kind === DiffModel.Added ? "allow" : kind === DiffModel.Removed ? "deny" : ""

                width: column.width
                height: code.implicitHeight + (heading ? 8 : 3)
                color: tone ? Theme.wash(tone) : Theme.colors.none

                Label {
                    y: code.y
                    width: Theme.scaled(52)
                    visible: !line.heading
                    text: `${line.number} ${line.kind === DiffModel.Added ? "+" : line.tone ? "−" : "\u00a0"}`
                    font: Theme.monoSmallFont
                    color: line.tone ? Theme.ink(line.tone) : Theme.colors.textFaint
                    horizontalAlignment: Text.AlignRight
                }
                Label {
                    id: code

                    x: line.heading ? Theme.spaceM : Theme.scaled(60)
                    y: line.heading ? 3 : 1
                    width: line.width - x - Theme.spaceS
                    text: line.content
                    font: Theme.monoSmallFont
                    color: line.heading ? Theme.colors.textFaint : Theme.colors.text
                    wrapMode: Text.WrapAnywhere
                }
            }
        }
        Button {
            x: Theme.spaceXs
            visible: lines.remaining > 0
            text: qsTr("Show more (%n left)", "", lines.remaining)
            iconName: "chevron-down"
            kind: Button.Ghost
            compact: true
            onClicked: root.extraLines += 200
        }
    }
}
