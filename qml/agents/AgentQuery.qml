import QtQuick
import Wheelhouse.App
import Wheelhouse.App.Forms

// What `method` says about an agent. While `active`, it is asked again when the saved config changes.
Request {
    id: root

    required property string agentId
    required property Form form
    required property bool active
    // Unlike `result`, it stays while the next one is on its way.
    property var answer: ({})
    readonly property string subject: active ? `${agentId} ${JSON.stringify(form.values)}` : ""

    function ask() {
        if (root.subject !== "")
            root.send({ agentId: root.agentId });
    }

    onSubjectChanged: ask()
    onStateChanged: {
        if (succeeded || problem !== "")
            answer = result;
    }
    Component.onCompleted: ask()
}
