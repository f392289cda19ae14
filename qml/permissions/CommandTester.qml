import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Approvals
import Wheelhouse.Controls
import Wheelhouse.Theme

Section {
    id: root

    required property var preview
    readonly property var question: ({ command: line.text, agentId: agent.agentId, changes: preview.changes })
    // The last one stays until the next arrives, so that typing does not flicker.
    property var verdict: ({ command: "", decision: "ask", parts: [], reasons: [] })
    readonly property bool hasLine: line.text.trim() !== ""
    property var asked

    // One question at a time, so that fast typing piles up no work.
    function ask() {
        if (test.busy || root.asked === root.question || !line.text.trim())
            return;
        root.asked = root.question;
        test.send(root.question);
    }

    title: qsTr("Try a command")
    onQuestionChanged: ask()

    Request {
        id: test

        method: "permissions.test"
        onDone: {
            root.verdict = result;
            root.ask();
        }
        onStateChanged: {
            if (problem)
                root.ask();
        }
    }
    TextField {
        id: line

        objectName: "testLine"
        Layout.fillWidth: true
        font: Theme.monoFont
        iconName: "terminal"
        placeholderText: qsTr("Nothing here is run")
    }
    AgentChoice {
        id: agent

        Layout.fillWidth: true
        visible: agents.length > 1
        agents: root.preview.agents.slice(1)
    }
    Label {
        Layout.fillWidth: true
        visible: !outcome.visible
        text: test.problem || qsTr("See the verdict and its reasons as you type, with unsaved changes applied.")
        font: Theme.smallFont
        color: test.problem ? Theme.colors.deny : Theme.colors.textFaint
        wrapMode: Text.Wrap
    }
    ColumnLayout {
        id: outcome

        objectName: "testOutcome"
        Layout.topMargin: Theme.spaceXs
        visible: root.hasLine && root.verdict.command !== "" && test.problem === ""
        spacing: Theme.spaceS

        Badge {
            text: ({ allow: qsTr("Would run"), ask: qsTr("Would ask"), deny: qsTr("Would be denied") })[root.verdict.decision]
            iconName: Terms.icon(root.verdict.decision)
            tone: root.verdict.decision
        }
        VerdictList {
            Layout.fillWidth: true
            request: root.verdict
        }
    }
}
