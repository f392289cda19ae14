pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

Item {
    id: root

    required property bool shown
    // The last report stays while the next is made.
    property var report: ({ findings: [], deep: false })

    onShownChanged: {
        if (shown)
            audit.send({});
    }

    Request {
        id: audit

        method: "security.audit"
        onDone: root.report = result
    }
    Request {
        id: fix

        method: "security.fix"
        onDone: audit.send({ deep: root.report.deep })
    }
    Placeholder {
        anchors.fill: parent
        visible: root.report.findings.length === 0
        loading: audit.busy
        tone: audit.problem ? "deny" : "allow"
        iconName: audit.problem ? "triangle-alert" : "shield-check"
        title: audit.problem ? qsTr("The audit failed") : qsTr("The audit found nothing")
        message: audit.problem
    }
    ScrollPane {
        anchors.fill: parent
        padding: Theme.spaceL
        maximumWidth: Theme.scaled(900)
        spacing: Theme.spaceM

        RowLayout {
            spacing: Theme.spaceS

            Label {
                Layout.fillWidth: true
                text: root.report.deep ? qsTr("Checks the saved rules, secrets and file modes, and the workspaces' files.")
                                       : qsTr("Checks the saved rules, secrets and file modes.")
                color: Theme.colors.textMuted
                wrapMode: Text.Wrap
            }
            Button {
                text: qsTr("Audit again")
                enabled: !audit.busy
                onClicked: audit.send({})
            }
            Button {
                objectName: "deepAudit"
                text: qsTr("Deep audit")
                iconName: "search"
                hint: qsTr("Also searches the workspaces for secrets and for links that lead out")
                enabled: !audit.busy
                onClicked: audit.send({ deep: true })
            }
        }
        Banner {
            Layout.fillWidth: true
            visible: text !== "" && root.report.findings.length > 0
            tone: "deny"
            text: audit.problem || fix.problem
        }
        LazyList {
            Layout.fillWidth: true
            count: root.report.findings.length
            spacing: Theme.spaceM
            delegate: FindingCard {
                required property int index

                finding: root.report.findings[index] ?? { severity: "note", title: "", detail: "", remedy: "", fixable: false }
                busy: fix.busy || audit.busy
                onFixRequested: fix.send({ id: finding.id })
            }
        }
    }
}
