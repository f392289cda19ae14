import QtQuick
import QtQuick.Layouts
import Wheelhouse.App.Permissions
import Wheelhouse.Controls
import Wheelhouse.Theme

Section {
    id: root

    required property PermissionDraft draft
    required property var agents

    function add() {
        root.draft.propose({ kind: "command", pattern: pattern.text, decision: Terms.decisions[decision.currentIndex], agentId: scope.agentId });
    }

    title: qsTr("Command rules")

    Connections {
        function onAnswered(change: var, refusal: string) {
            problem.text = refusal;
            if (!refusal && change.pattern === pattern.text)
                pattern.clear();
        }

        target: root.draft
        enabled: root.visible
    }
    RowLayout {
        spacing: Theme.spaceS

        SegmentedControl {
            id: decision

            objectName: "ruleDecision"
            labels: Terms.decisions.map(Terms.label)
            onActivated: index => currentIndex = index
        }
        TextField {
            id: pattern

            objectName: "rulePattern"
            Layout.fillWidth: true
            font: Theme.monoFont
            placeholderText: qsTr("A new rule, such as git log *")
            onTextEdited: problem.text = ""
            onAccepted: root.add()
        }
    }
    Label {
        id: problem

        objectName: "ruleProblem"
        Layout.fillWidth: true
        visible: text !== ""
        font: Theme.smallFont
        color: Theme.colors.deny
        wrapMode: Text.Wrap
    }
    RowLayout {
        spacing: Theme.spaceS

        AgentChoice {
            id: scope

            objectName: "ruleScope"
            Layout.fillWidth: true
            agents: root.agents
        }
        Button {
            objectName: "addRule"
            text: qsTr("Add rule")
            iconName: "plus"
            enabled: pattern.text.trim() !== ""
            onClicked: root.add()
        }
    }
}
