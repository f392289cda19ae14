import QtQuick
import Wheelhouse.App

// What `method` says about one thing. It is asked when `params` change, and on becoming `active`.
Request {
    id: root

    required property var params
    required property bool active
    // Unlike `result`, it stays while the same thing is asked about again.
    property var answer: ({})
    property bool answered: false
    readonly property string subject: JSON.stringify(params)
    // One question for all that changes at once.
    readonly property Timer soon: Timer {
        interval: 0
        onTriggered: {
            if (root.active)
                root.send(root.params);
        }
    }

    function ask() {
        root.soon.restart();
    }

    onSubjectChanged: {
        reset();
        answered = false;
        answer = {};
        ask();
    }
    onActiveChanged: ask()
    onDone: {
        answer = result;
        answered = true;
    }
    Component.onCompleted: ask()
}
