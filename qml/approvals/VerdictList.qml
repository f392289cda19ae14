pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Each part of a request with the gate's verdict on it, then any reason that belongs to no part.
ColumnLayout {
    id: root

    required property var request
    readonly property var otherReasons: request.reasons
        .filter(reason => !request.parts.some(part => part.reason && reason.includes(part.reason)))
        .map(reason => ({ text: "", decision: "ask", reason, risks: [] }))

    spacing: Theme.spaceS

    Repeater {
        model: root.request.parts.concat(root.otherReasons)

        RowLayout {
            id: part

            required property var modelData

            spacing: Theme.spaceS

            Icon {
                Layout.alignment: Qt.AlignTop
                Layout.topMargin: 2
                name: ({ allow: "circle-check", ask: "circle-question-mark", deny: "ban" })[part.modelData.decision]
                size: Theme.smallIconSize
                color: Theme.ink(part.modelData.decision)
            }
            Flow {
                id: line

                Layout.fillWidth: true
                spacing: Theme.spaceS

                Phrase {
                    // A lone part would only repeat the box above it.
                    visible: text !== "" && Format.path(part.modelData.text) !== Format.path(root.request.command)
                    room: line.width
                    text: Format.revealed(part.modelData.text)
                    font: Theme.monoSmallFont
                    color: Theme.colors.text
                }
                Phrase {
                    room: line.width
                    text: Format.revealed(part.modelData.reason)
                }
                Phrase {
                    visible: text !== "" && !part.modelData.reason.includes(part.modelData.source)
                    room: line.width
                    text: part.modelData.source ? qsTr("from %1").arg(part.modelData.source) : ""
                    color: Theme.colors.textFaint
                }
                Repeater {
                    model: part.modelData.risks

                    Badge {
                        required property string modelData

                        maximumWidth: line.width
                        text: Format.revealed(modelData)
                        iconName: "triangle-alert"
                        tone: "ask"
                    }
                }
            }
        }
    }

    component Phrase: Label {
        id: phrase

        required property real room

        // Not by implicitWidth, which can change again as the text wraps.
        width: Math.min(Math.ceil(metrics.advanceWidth), room)
        topPadding: 1
        font: Theme.smallFont
        color: Theme.colors.textMuted
        wrapMode: Text.Wrap

        TextMetrics {
            id: metrics

            text: phrase.text
            font: phrase.font
        }
    }
}
