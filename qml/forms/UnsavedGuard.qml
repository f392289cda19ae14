import QtQuick
import Wheelhouse.Controls

// Asks before unsaved changes are lost, to a closing window or to an action given to `confirm`.
Item {
    id: root

    property bool dirty
    // The panel that holds the changes, which is shown behind the question.
    property string panel
    property bool guardsWindow: true
    property var pendingAction

    signal discarded

    function confirm(action: var) {
        if (!root.dirty) {
            action();
            return;
        }
        root.pendingAction = action;
        if (root.panel)
            Navigation.openPanel(root.panel);
        question.open();
    }

    visible: false

    Dialog {
        id: question

        title: qsTr("Discard your changes?")
        message: qsTr("What you changed here has not been saved.")
        acceptText: qsTr("Discard changes")
        rejectText: qsTr("Keep editing")
        danger: true
        onAccepted: {
            const action = root.pendingAction;
            root.discarded();
            action();
        }
    }
    Connections {
        target: root.Window.window
        enabled: root.dirty && root.guardsWindow

        function onClosing(close: var) {
            // If another guard has refused already, this one gets its turn at the next attempt.
            if (!close.accepted)
                return;
            close.accepted = false;
            root.confirm(() => root.Window.window.close());
        }
    }
}
