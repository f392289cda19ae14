pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// One line of text that shows `value` and reports what is `entered`.
TextField {
    id: root

    property string value
    property var suggestions: []
    property bool invalid
    property bool isPath

    signal entered(text: string)

    function show() {
        if (root.text === root.value)
            return;
        root.text = root.value;
        root.cursorPosition = 0;
    }

    function offer() {
        // A popup hands the focus back to what had it.
        root.forceActiveFocus();
        picker.active = root.isPath;
        menu.active = !root.isPath && root.suggestions.length > 0;
    }

    rightPadding: suggestions.length > 0 || isPath ? Theme.scaled(30) : 10
    onValueChanged: show()
    onTextEdited: entered(text)
    Component.onCompleted: show()
    Keys.onDownPressed: offer()

    Rectangle {
        anchors.fill: parent
        visible: root.invalid
        radius: Theme.radius
        color: Theme.colors.none
        border.width: root.activeFocus ? 2 : 1
        border.color: Theme.colors.deny
    }
    IconButton {
        objectName: root.isPath ? "browse" : "suggest"
        anchors.right: parent.right
        anchors.rightMargin: 3
        anchors.verticalCenter: parent.verticalCenter
        visible: root.suggestions.length > 0 || root.isPath
        text: root.isPath ? qsTr("Choose a folder") : qsTr("Suggestions")
        iconName: root.isPath ? "folder" : "chevron-down"
        compact: true
        focusPolicy: Qt.NoFocus
        onClicked: root.offer()
    }
    Lazy {
        id: picker

        active: false

        sourceComponent: PathDialog {
            title: qsTr("Choose a folder")
            visible: true
            onAccepted: root.entered(folder)
            onClosed: picker.active = false
            Component.onCompleted: goTo(/^[~/]/.test(root.value) ? root.value.replace(/\/?$/, "/") : "~/")
        }
    }
    Lazy {
        id: menu

        anchors.fill: parent
        active: false

        sourceComponent: Menu {
            y: root.height + Theme.spaceXs
            implicitWidth: root.width
            height: Math.min(implicitHeight, Theme.scaled(320))
            focus: true
            onClosed: menu.active = false
            Component.onCompleted: open()

            Repeater {
                model: root.suggestions

                MenuItem {
                    required property string modelData

                    text: modelData
                    checked: modelData === root.value
                    onTriggered: root.entered(modelData)
                }
            }
        }
    }
}
