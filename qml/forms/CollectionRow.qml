import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// The heading of a list or map, whose items are the rows below it.
FormRow {
    id: root

    required property string valueText
    required property string fallback
    required property bool isEdited
    required property bool isInherited

    Caption {
        label: root.label
        help: root.help
        edited: root.isEdited
    }
    Label {
        Layout.maximumWidth: root.editorWidth
        text: {
            if (root.isSet)
                return root.valueText === "" && root.type === "list" && !root.isEdited ? qsTr("Empty") : "";
            if (root.fallback === "")
                return qsTr("Not set");
            return root.isInherited ? qsTr("%1 (inherited)").arg(root.fallback) : qsTr("%1 (default)").arg(root.fallback);
        }
        font: Theme.smallFont
        color: Theme.colors.textFaint
    }
}
