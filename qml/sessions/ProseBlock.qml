import QtQuick
import Wheelhouse.Theme

// A paragraph, or a heading if it has a `level`.
MarkdownItem {
    id: root

    required property int level

    bodyHeight: prose.implicitHeight + prose.y

    MarkupText {
        id: prose

        y: root.level > 0 && root.margins.length === 0 ? 6 : 0
        width: root.bodyWidth
        markup: root.content
        lineHeight: 122
        font: root.level === 0 ? Theme.proseFont : root.level <= 2 ? Theme.titleFont : Theme.headingFont
        color: root.quoted ? Theme.colors.textMuted : Theme.colors.text
        Accessible.role: root.level > 0 ? Accessible.Heading : Accessible.Paragraph
    }
}
