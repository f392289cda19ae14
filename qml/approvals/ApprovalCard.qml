pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Approvals

// The card of one waiting request. It takes no room while that request is unknown.
Lazy {
    id: root

    required property string approvalId

    active: waiting.found
    sourceComponent: RequestCard {
        approval: waiting.record

        AnswerArea {
            Layout.fillWidth: true
            approval: waiting.record
        }
    }

    Lookup {
        id: waiting

        list: ApprovalQueue
        key: root.approvalId
    }
}
