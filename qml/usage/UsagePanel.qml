pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Tokens, cost and tool calls, and the agents' budgets.
FocusScope {
    id: root

    readonly property var spans: [7, 30, 90]
    property int days: 30
    readonly property DetailQuery shown: sidebar.agentId ? ofOne : ofAll
    readonly property var answer: shown.answer
    // The last answer, which stays in view until the next has come.
    property var report: null
    readonly property bool hasFigures: report !== null && shown.problem === ""
        && report.totals.requests + report.tools.length + report.budgets.length > 0
    // A budget belongs to one agent, and with only one there is no need to pick it.
    readonly property string budgetOwner: sidebar.agents.length === 2 ? sidebar.agents[1].id : sidebar.agentId

    function refreshSoon() {
        if (root.visible && !refresh.running)
            refresh.start();
    }

    onAnswerChanged: {
        if (answer.totals)
            report = answer;
    }

    DetailQuery {
        id: ofAll

        method: "usage.cost"
        params: ({ days: root.days })
        active: root.visible && Runtime.ready
    }
    DetailQuery {
        id: ofOne

        method: "usage.cost"
        params: ({ days: root.days, agentId: sidebar.agentId })
        active: ofAll.active && sidebar.agentId !== ""
    }
    EventWatch { name: "usage.changed"; onReceived: root.refreshSoon() }
    EventWatch { name: "config.changed"; onReceived: root.refreshSoon() }
    Timer {
        id: refresh

        interval: 400
        onTriggered: {
            ofAll.ask();
            ofOne.ask();
        }
    }

    UsageSidebar {
        id: sidebar

        width: Theme.sidebarWidth
        height: root.height
        report: ofAll.answer
    }
    Divider {
        id: divider

        anchors.left: sidebar.right
        width: 1
        height: root.height
    }
    PanelHeader {
        id: header

        anchors.left: divider.right
        anchors.right: parent.right
        title: sidebar.agents.find(agent => agent.id === sidebar.agentId)?.name ?? ""

        SegmentedControl {
            labels: root.spans.map(days => qsTr("%n days", "", days))
            currentIndex: root.spans.indexOf(root.days)
            onActivated: index => root.days = root.spans[index]
        }
        Button {
            objectName: "editBudget"
            visible: root.budgetOwner !== ""
            enabled: root.shown.answered
            text: qsTr("Budget…")
            iconName: "gauge"
            onClicked: budgetDialog.open()
        }
    }
    Item {
        anchors.top: header.bottom
        anchors.bottom: parent.bottom
        anchors.left: header.left
        anchors.right: header.right

        Placeholder {
            anchors.fill: parent
            visible: !root.hasFigures
            loading: !root.report && root.shown.problem === ""
            tone: root.shown.problem ? "deny" : "neutral"
            iconName: root.shown.problem ? "triangle-alert" : "gauge"
            title: root.shown.problem ? qsTr("The usage could not be loaded") : qsTr("Nothing used in these days")
            message: root.shown.problem || qsTr("Tokens, cost and tool calls add up here as agents work, and stay when a session is deleted.")
        }
        Lazy {
            anchors.fill: parent
            active: root.hasFigures

            sourceComponent: UsageReport { report: root.report }
        }
    }
    BudgetDialog {
        id: budgetDialog

        agentId: root.budgetOwner
        budgets: root.shown.answer.budgets ?? []
    }
}
