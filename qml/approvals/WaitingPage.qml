pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Approvals
import Wheelhouse.Controls
import Wheelhouse.Theme

RecordBrowser {
    id: root

    list: ApprovalQueue
    emptyIcon: "shield-check"
    emptyTitle: qsTr("Nothing is waiting for you")
    emptyMessage: qsTr("When an agent wants to do something that no rule allows, it stops and asks here and in its session.")

    delegate: ListRow {
        id: row

        required property string key
        required property var record

        text: Format.path(Format.abridged(record.request.command))
        font: Theme.monoSmallFont
        subtitle: [record.request.agentId, record.request.sessionTitle].filter(Boolean).join(" · ")
        iconName: Format.toolIcon(record.request.tool)
        highlighted: key === root.currentKey
        onClicked: root.choose(key)

        Label {
            text: Format.moment(row.record.createdAtMs)
            font: Theme.smallFont
            color: Theme.colors.textFaint
        }
    }
    detail: ScrollPane {
        subject: root.currentKey
        spacing: Theme.spaceM

        SessionLink {
            Layout.fillWidth: true
            sessionKey: root.current.request.sessionKey
        }
        RequestCard {
            Layout.fillWidth: true
            approval: root.current
        }
    }
}
