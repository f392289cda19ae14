import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

DraftPage {
    id: root

    RowLayout {
        spacing: Theme.spaceXl

        ColumnLayout {
            Layout.preferredWidth: Theme.scaled(560)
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
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.scaled(290)
            Layout.maximumWidth: Theme.scaled(440)
            // The scroll bar stands in the page's margin.
            Layout.rightMargin: -Theme.spaceM
            padding: 0
            spacing: Theme.spaceXl

            CommandTester {
                Layout.rightMargin: Theme.spaceM
                preview: root.preview
            }
            SuggestedRules {
                Layout.rightMargin: Theme.spaceM
                preview: root.preview
                onProposed: change => root.draft.propose(change)
            }
        }
    }
}
