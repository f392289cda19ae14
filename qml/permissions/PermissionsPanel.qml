import QtQuick
import QtQuick.Layouts
import Wheelhouse.App.Permissions
import Wheelhouse.Controls

FocusScope {
    id: root

    readonly property var preview: Object.assign({
        changes: [], tools: [], agents: [], profiles: [], rules: [], suggestions: [], doubts: [], impact: [], recentCalls: 0
    }, changes.preview)

    // Hit counts and suggestions follow the log, which grows while the panel is out of sight.
    onVisibleChanged: {
        if (visible)
            changes.reload();
    }

    PermissionDraft { id: changes }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        TabbedPanel {
            id: pages

            Layout.fillWidth: true
            Layout.fillHeight: true
            focus: true
            title: qsTr("Permissions")
            subtitle: qsTr("What agents may do. Deny beats ask, and ask beats allow.")
            tabs: [qsTr("Tools"), qsTr("Profiles"), qsTr("Commands"), qsTr("Audit")]

            ToolsPage { draft: changes; preview: root.preview }
            ProfilesPage { draft: changes; preview: root.preview }
            CommandsPage { draft: changes; preview: root.preview }
            AuditPage { shown: root.visible && pages.currentIndex === 3 }
        }
        DraftBar {
            Layout.fillWidth: true
            visible: root.preview.changes.length > 0
            draft: changes
            preview: root.preview
        }
    }
}
