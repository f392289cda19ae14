import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Markup that our Markdown parser wrote, which holds no image and only checked links.
// Never give it other text.
SelectableText {
    id: root

    property string markup
    property int lineHeight: 100

    font: Theme.proseFont
    textFormat: TextEdit.RichText
    text: `<style>a { color: ${Theme.colors.accent} } .target { color: ${Theme.colors.textFaint} }
        code { font-family: '${Theme.monoFamily}'; font-size: ${font.pixelSize - 1}px; background-color: ${Theme.colors.hover} }
        </style><div style="white-space: pre-wrap; line-height: ${lineHeight}%">${markup}</div>`
    Accessible.name: getText(0, length)
    onLinkActivated: link => Desktop.openLink(link)

    Hint {
        text: root.hoveredLink
        shown: true
    }
}
