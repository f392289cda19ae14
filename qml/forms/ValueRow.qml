pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

FormRow {
    id: root

    required property string valueText
    required property string secretNote
    required property string fallback
    required property bool isEdited
    required property bool isMasked
    required property bool isInherited
    required property var choices
    required property var choiceLabels
    readonly property string effective: isSet ? valueText : fallback
    readonly property string fallbackText: {
        if (fallback === "")
            return "";
        const shown = type === "secret" ? "••••••••" : labelOf(fallback);
        return isInherited ? qsTr("%1 (inherited)").arg(shown) : qsTr("%1 (default)").arg(shown);
    }
    // A flag that the file leaves to a variable is shown as that text.
    readonly property bool isFlag: type === "boolean" && !valueText.includes("$")

    function labelOf(value: string): string {
        return root.choiceLabels[root.choices.indexOf(value)] ?? value;
    }

    function enter(text: string) {
        // Text that would not read back the same stays text, and the check says whether it will do.
        const isNumber = root.type === "number" && isFinite(Number(text)) && String(Number(text)) === text;
        if (text === "" && (root.type === "secret" || root.isMasked) && !root.isEntry)
            root.form.revert(root.path);
        else if (text === "" && !root.isEntry)
            root.form.unset(root.path);
        else
            root.form.set(root.path, isNumber ? Number(text) : text);
    }

    input: editor.item as Item
    padding: label === "" ? 3 : Theme.spaceS

    Caption {
        visible: root.label !== ""
        label: root.label
        help: root.help
        edited: root.isEdited
    }
    Lazy {
        id: editor

        // A long choice widens its drop-down, but leaves room for the caption.
        readonly property real choiceWidth: Math.min((item as ComboBox)?.fittingWidth ?? 0, 1.5 * root.editorWidth)

        Layout.fillWidth: root.label === ""
        Layout.preferredWidth: root.isFlag ? implicitWidth : Math.max(root.editorWidth, choiceWidth)
        sourceComponent: root.isFlag ? flag : root.type === "enum" ? choice : line
    }
    Component {
        id: flag

        Switch {
            objectName: `field:${root.name}`
            checked: root.effective === "true"
            Accessible.name: root.label
            onClicked: root.form.set(root.path, !checked)
        }
    }
    Component {
        id: choice

        ComboBox {
            objectName: `field:${root.name}`
            model: Array.from(root.choices, root.labelOf)
            shownIndex: root.choices.indexOf(root.effective)
            displayText: (root.isSet ? root.labelOf(root.valueText) : root.fallbackText) || qsTr("Choose…")
            Accessible.name: root.label
            onActivated: index => root.form.set(root.path, root.choices[index])
        }
    }
    Component {
        id: line

        ValueField {
            objectName: `field:${root.name}`
            value: root.valueText
            echoMode: root.type === "secret" ? TextInput.Password : TextInput.Normal
            // Of a password field, Qt tells a screen reader the placeholder and not the name.
            placeholderText: root.secretNote || root.fallbackText || (root.type === "secret" ? root.label || root.name : "")
            suggestions: root.choices
            invalid: root.problem !== ""
            isPath: root.type === "path"
            iconName: root.type === "secret" ? "key-round" : ""
            Accessible.name: root.label || root.name
            Accessible.description: root.problem || root.help
            onEntered: text => root.enter(text)
        }
    }
}
