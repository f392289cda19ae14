import QtQuick

// One scheme's colours, named by purpose.
QtObject {
    required property color canvas // behind a detail
    required property color sidebar // behind a list
    required property color surface // cards, fields and popups
    required property color sunken // code and output
    required property color hover
    required property color selected
    required property color border
    required property color borderStrong
    required property color scrim
    required property color shadow

    required property color text
    required property color textMuted
    required property color textFaint
    required property color textOnAccent
    required property color textSelection

    required property color accent
    required property color accentHover
    required property color allow
    required property color ask
    required property color deny

    required property color rail
    readonly property color railText: "#93a5b8"
    readonly property color railTextActive: "#ffffff"
    readonly property color railHover: "#12ffffff"
    readonly property color railSelected: "#22ffffff"
    readonly property color brass: "#e9b95c"
    readonly property color none: "transparent"
}
