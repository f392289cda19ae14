pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// A result of `usage.cost`.
ScrollPane {
    id: root

    required property var report
    readonly property var totals: report.totals
    readonly property var tools: Array.from(report.tools)
    readonly property var figureHeadings: [qsTr("Requests"), qsTr("Failed"), qsTr("Mean time"), qsTr("Tokens"), qsTr("Cost")]

    function sumOfTools(field: string): real {
        return root.tools.reduce((sum, tool) => sum + tool[field], 0);
    }

    function rowsOf(sums: var, key: string): var {
        return Array.from(sums).sort((a, b) => b.totalTokens - a.totalTokens).map(each => [
            each[key], Figures.count(each.requests), Figures.count(each.failures), Figures.time(each.avgMs),
            Figures.tokens(each.totalTokens), Figures.cost(each)
        ]);
    }

    maximumWidth: Theme.scaled(960)
    spacing: Theme.spaceM

    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.spaceM

        FigureTile {
            objectName: "cost"
            title: qsTr("Cost")
            figure: Figures.isKnown(root.totals.totalCost) ? Figures.dollars(root.totals.totalCost) : qsTr("Unknown")
            note: root.totals.missingCostEntries > 0 ? qsTr("Not known for %1 of %Ln requests", "", root.totals.requests)
                                                           .arg(Figures.count(root.totals.missingCostEntries))
                                                     : qsTr("In US dollars")
        }
        FigureTile {
            objectName: "tokens"
            title: qsTr("Tokens")
            figure: Figures.tokens(root.totals.totalTokens)
            note: qsTr("%1 out, %2 cached").arg(Figures.tokens(root.totals.output)).arg(Figures.tokens(root.totals.cacheRead))
        }
        FigureTile {
            title: qsTr("Requests")
            figure: Figures.count(root.totals.requests)
            note: qsTr("%Ln failed", "Requests to a model", root.totals.failures)
        }
        FigureTile {
            title: qsTr("Tool calls")
            figure: Figures.count(root.sumOfTools("calls"))
            note: Array.of(qsTr("%Ln failed", "Tool calls", root.sumOfTools("failures")),
                           qsTr("%Ln denied", "Tool calls", root.sumOfTools("denials"))).join(" · ")
        }
    }
    BudgetCard {
        Layout.fillWidth: true
        budgets: root.report.budgets
    }
    Lazy {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.scaled(280)
        active: root.totals.totalTokens > 0
        visible: active

        sourceComponent: DailyChart {
            daily: root.report.daily
            models: root.report.byModel
        }
    }
    FigureTable {
        objectName: "byModel"
        headings: Array.of(qsTr("Model")).concat(root.figureHeadings)
        rows: root.rowsOf(root.report.byModel, "model")
    }
    Label {
        Layout.fillWidth: true
        visible: root.totals.missingCostEntries > 0
        text: qsTr("A cost is unknown, or marked + if partly so, where a model has no price or its provider counted no tokens. Set a price in Settings, under the provider's models.")
        font: Theme.smallFont
        color: Theme.colors.textMuted
        wrapMode: Text.Wrap
    }
    FigureTable {
        objectName: "byAgent"
        headings: Array.of(qsTr("Agent")).concat(root.figureHeadings)
        rows: root.report.byAgent.length > 1 ? root.rowsOf(root.report.byAgent, "agentId") : []
    }
    FigureTable {
        objectName: "byTool"
        headings: [qsTr("Tool"), qsTr("Calls"), qsTr("Failed"), qsTr("Denied"), qsTr("Mean time"), qsTr("Longest")]
        rows: root.tools.map(each => [
            Format.revealed(each.tool), Figures.count(each.calls), Figures.count(each.failures), Figures.count(each.denials),
            Figures.time(each.avgMs), Figures.time(each.maxMs)
        ])
    }
}
