pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

Card {
    id: root

    required property var preview

    signal proposed(change: var)

    DecisionMenu {
        id: menu

        onChosen: change => root.proposed(change)
    }
    Placeholder {
        anchors.fill: parent
        visible: list.count === 0
        iconName: "terminal"
        title: qsTr("No command rules")
        message: qsTr("Read-only commands in the workspace need none. A last * in a rule takes any further arguments.")
    }
    ItemList {
        id: list

        objectName: "ruleList"
        anchors.fill: parent
        anchors.margins: Theme.spaceXs
        activeFocusOnTab: false
        // By number, so that changing a rule keeps the rows, and with them the focus.
        model: root.preview.rules.length

        delegate: Item {
            id: row

            required property int index
            readonly property var rule: root.preview.rules[index] ?? ({ pattern: "", decision: "ask", agentId: "", source: "", hits: 0 })
            readonly property var change: ({ kind: "command", pattern: rule.pattern, decision: rule.decision, agentId: rule.agentId })

            objectName: `rule:${rule.pattern}`
            width: list.width
            height: Theme.scaled(48)

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.spaceS
                anchors.rightMargin: Theme.spaceS
                spacing: Theme.spaceM

                DecisionButton {
                    id: button

                    objectName: "ruleChoice"
                    implicitWidth: Theme.scaled(78)
                    implicitHeight: Theme.controlHeight
                    decision: row.rule.decision
                    hint: row.rule.source
                    onClicked: menu.openUnder(button, { change: row.change, choices: Terms.decisions })
                }
                ColumnLayout {
                    spacing: 1

                    Label {
                        Layout.fillWidth: true
                        text: Format.revealed(row.rule.pattern)
                        font: Theme.monoSmallFont
                    }
                    Label {
                        Layout.fillWidth: true
                        text: qsTr("%1 · matched %2 of %n recent calls", "", root.preview.recentCalls)
                            .arg(Terms.scope(root.preview.agents, row.rule.agentId)).arg(row.rule.hits)
                        font: Theme.captionFont
                        color: Theme.colors.textFaint
                    }
                }
                Badge {
                    visible: row.rule.anyCode === true
                    text: qsTr("any code")
                    iconName: "triangle-alert"
                    tone: "deny"
                }
                IconButton {
                    objectName: "removeCommandRule"
                    text: qsTr("Remove rule")
                    iconName: "trash-2"
                    onClicked: root.proposed({ kind: "command.remove", pattern: row.rule.pattern, agentId: row.rule.agentId })
                }
            }
        }
    }
}
