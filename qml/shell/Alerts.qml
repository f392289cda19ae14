import QtQuick
import Wheelhouse.App
import Wheelhouse.App.Approvals
import Wheelhouse.App.Presence
import Wheelhouse.Approvals

// Desktop notifications for what happens out of sight: a request, and the end of a turn.
// A screen reader is told of every request.
Item {
    id: root

    required property Window window
    required property string openSessionKey
    readonly property bool attended: window.active && window.visible
    readonly property string sessionInSight: attended ? openSessionKey : ""

    signal requestChosen(approvalId: string)
    signal sessionChosen(sessionKey: string)

    onSessionInSightChanged: turns.withdraw(sessionInSight)

    Announcer { id: announcer }
    Notifier {
        id: requests

        onClicked: key => root.requestChosen(key)
    }
    Notifier {
        id: turns

        onClicked: key => root.sessionChosen(key)
    }
    Connections {
        target: ApprovalQueue

        function onRequested(approval: var) {
            const subject = Format.path(Format.abridged(approval.request.command));
            announcer.say(`${Wording.wish(approval)}\n${subject}`);
            // An attended window has the count on its rail.
            if (root.attended)
                return;
            root.window.alert(0);
            requests.show(approval.id, Wording.wish(approval), subject);
        }

        function onSettled(id: string) {
            requests.withdraw(id);
        }
    }
    Connections {
        target: SessionIndex

        function onTurnEnded(sessionKey: string, title: string, text: string, failed: bool) {
            // A job says itself where its result goes.
            if (sessionKey === root.sessionInSight || /^agent:[^:]+:cron:/.test(sessionKey))
                return;
            const heading = failed ? qsTr("Failed: %1") : qsTr("Finished: %1");
            turns.show(sessionKey, heading.arg(Format.revealed(Format.sessionName(sessionKey, title))), Format.abridged(text));
        }
    }
}
