import QtQuick
import Wheelhouse.App
import Wheelhouse.Theme

// A command or a path: whole, wrapped, and with hidden characters spelled out.
Rectangle {
    id: root

    property string code
    property alias font: body.font
    readonly property alias textDocument: body.textDocument
    readonly property string shown: Format.revealed(code)
    readonly property bool hasHiddenCharacters: shown !== code

    implicitHeight: body.implicitHeight + 2 * body.y
    radius: Theme.radius
    color: Theme.colors.sunken
    border.color: Theme.colors.border

    SelectableText {
        id: body

        x: Theme.spaceM
        y: 10
        width: root.width - 2 * x
        text: root.shown
        font: Theme.monoFont
    }
}
