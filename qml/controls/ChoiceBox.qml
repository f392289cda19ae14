import QtQuick

// Keeps what was picked among `choices`, each `{value, text}`, for as long as it is among them. The first stands in otherwise.
ComboBox {
    id: root

    property var choices: []
    property string picked
    readonly property string value: choices[shownIndex]?.value ?? ""

    model: choices.map(choice => choice.text)
    shownIndex: Math.max(0, choices.findIndex(choice => choice.value === root.picked))
    onActivated: index => picked = choices[index].value
}
