import QtQuick
import Wheelhouse.Theme

TextEdit {
    color: Theme.colors.text
    font: Theme.bodyFont
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    readOnly: true
    selectByMouse: true
    selectionColor: Theme.colors.textSelection
    selectedTextColor: Theme.colors.text
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
