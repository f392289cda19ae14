import QtQuick.Templates as T

// `text` is the tooltip and the accessible name.
Button {
    implicitWidth: implicitHeight
    horizontalPadding: 0
    kind: Button.Ghost
    display: T.AbstractButton.IconOnly
    hint: text
}
