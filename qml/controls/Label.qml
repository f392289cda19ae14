import QtQuick
import Wheelhouse.Theme

// Always plain text: rich text would let a model's words load images.
Text {
    color: Theme.colors.text
    font: Theme.bodyFont
    textFormat: Text.PlainText
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
