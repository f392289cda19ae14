pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Forms

// The fields of `form` under `path`, drawn from its schema.
LazyList {
    id: root

    required property Form form
    property alias path: rows.path
    property alias fields: rows.fields
    property alias inherits: rows.inherits
    property alias suggestions: rows.suggestions
    property alias query: rows.query

    // Gives the focus to the field of that path, and says whether this view has it.
    function reveal(name: string): bool {
        return root.focusRow(rows.unfold(name));
    }

    function focusRow(index: int): bool {
        (root.itemAt(index) as FormRow)?.input.forceActiveFocus(Qt.TabFocusReason);
        return index >= 0;
    }

    Layout.fillWidth: true
    few: 40
    delegates: ({ value: valueRow, collection: collectionRow, group: groupRow, add: addRow })
    model: FormRows {
        id: rows

        form: root.form
    }

    Component {
        id: valueRow

        ValueRow { form: root.form }
    }
    Component {
        id: collectionRow

        CollectionRow { form: root.form }
    }
    Component {
        id: groupRow

        GroupRow {
            form: root.form
            onToggled: rows.setOpen(name, !open)
        }
    }
    Component {
        id: addRow

        AddRow { form: root.form }
    }
    Connections {
        target: root.form
        enabled: root.visible

        function onAdded(path: var) {
            root.focusRow(rows.firstInputIn(path));
        }
    }
}
