pragma ComponentBehavior: Bound

import Qt.labs.qmlmodels
import QtQuick
import Wheelhouse.App.Sessions
import Wheelhouse.Controls

// What draws each row of `MarkdownRows`.
DelegateChooser {
    id: root

    property Timeline timeline

    role: "kind"

    DelegateChoice {
        roleValue: RowKind.Prose

        ProseBlock { timeline: root.timeline }
    }
    DelegateChoice {
        roleValue: RowKind.Code

        CodeBlock { timeline: root.timeline }
    }
    DelegateChoice {
        roleValue: RowKind.TableRow

        TableRowBlock { timeline: root.timeline }
    }
    DelegateChoice {
        MarkdownItem {
            timeline: root.timeline

            Divider { width: parent.width }
        }
    }
}
