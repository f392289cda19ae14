import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

DraftPage {
    id: root

    RowLayout {
        spacing: Theme.spaceXl

        ColumnLayout {
            spacing: Theme.spaceM

            RuleForm {
                draft: root.draft
                agents: root.preview.agents
            }
            RuleList {
                Layout.fillWidth: true
                Layout.fillHeight: true
                preview: root.preview
                onProposed: change => root.draft.propose(change)
            }
        }
        ScrollPane {
            Layout.fillHeight: true
            Layout.preferredWidth: Math.round(Math.min(440, root.width * 0.38))
            padding: 0
            spacing: Theme.spaceXl

            CommandTester { preview: root.preview }
            SuggestedRules {
                preview: root.preview
                onProposed: change => root.draft.propose(change)
            }
        }
    }
}
