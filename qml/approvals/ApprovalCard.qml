pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App
import Wheelhouse.App.Approvals

// The card of one waiting request. It takes no room while that request is unknown.
Lazy {
    id: root

    required property string approvalId

    active: waiting.found
    // Named by its file, so that the card's parts are not loaded at start-up.
    sourceComponent: Loader {
        Component.onCompleted: setSource("InlineCard.qml", { approval: Qt.binding(() => waiting.record) })
    }

    Lookup {
        id: waiting

        list: ApprovalQueue
        key: root.approvalId
    }
}
