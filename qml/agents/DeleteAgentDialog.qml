import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls

Dialog {
    id: root

    property var agent: ({ id: "", name: "", workspace: "" })
    readonly property Request request: ReportedRequest { method: "agents.delete" }

    signal deleting(agentId: string)

    function ask(about: var) {
        root.agent = about;
        root.open();
    }

    title: qsTr("Delete %1?").arg(agent.name)
    message: qsTr("What it is doing stops, and its settings and saved grants go. Its sessions stay, and so does its workspace, %1.")
        .arg(Format.path(agent.workspace))
    acceptText: qsTr("Delete")
    danger: true
    onAccepted: {
        deleting(agent.id);
        request.send({ agentId: agent.id });
    }
}
