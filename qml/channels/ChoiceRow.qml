import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

// A setting with a few `choices`, each `{value, text}`. The first stands for an unset `value`.
RowLayout {
    id: root

    property alias label: caption.label
    property alias help: caption.help
    property var choices: []
    property string value

    signal chosen(value: string)

    spacing: Theme.spaceL

    Caption { id: caption }
    ComboBox {
        objectName: "choice"
        Layout.preferredWidth: Math.max(fittingWidth, Theme.scaled(240))
        model: root.choices.map(choice => choice.text)
        shownIndex: Math.max(0, root.choices.findIndex(choice => choice.value === root.value))
        Accessible.name: root.label
        onActivated: index => root.chosen(root.choices[index].value)
    }
}
