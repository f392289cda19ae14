import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Forms
import Wheelhouse.Approvals
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

// Calls a tool as an agent would: through the gate, whose question appears here.
ColumnLayout {
    id: root

    required property var tool
    required property string sessionKey
    required property bool callable
    readonly property string toolName: tool.name ?? ""
    property string toolCallId
    property var call: ({})

    signal tried

    function run() {
        root.tried();
        root.call = {};
        root.toolCallId = `try-${Date.now()}`;
        invoke.send({ name: root.toolName, args: form.draft, sessionKey: root.sessionKey, toolCallId: root.toolCallId });
    }

    spacing: Theme.spaceS
    onToolNameChanged: {
        toolCallId = "";
        call = {};
        invoke.reset();
        form.discard();
    }

    Form {
        id: form

        schema: root.tool.form ?? {}
    }
    Request {
        id: invoke

        method: "tools.invoke"
    }
    EventWatch {
        name: "tool.call"
        enabled: invoke.busy
        onReceived: call => {
            if (call.toolCallId === root.toolCallId)
                root.call = call;
        }
    }
    Prose { text: Format.abridged(root.tool.description ?? "") }
    Prose {
        text: root.tool.optional ? qsTr("Agents get it only once a permission setting names %1.").arg(root.toolName) : ""
        font: Theme.smallFont
    }
    FormView {
        visible: count > 0
        form: form
    }
    RowLayout {
        spacing: Theme.spaceS

        Button {
            objectName: "tryTool"
            text: qsTr("Try it")
            iconName: "play"
            kind: Button.Primary
            enabled: root.callable && !invoke.busy
            onClicked: root.run()
        }
        CallStateBadge {
            objectName: "trialState"
            visible: root.call.state !== undefined
            callState: root.call.state ?? ""
        }
        Label {
            Layout.fillWidth: true
            text: !root.callable ? qsTr("Enable the plugin first.")
                                 : root.call.durationMs === undefined ? "" : Format.duration(root.call.durationMs)
            font: Theme.smallFont
            color: Theme.colors.textMuted
        }
        Button {
            id: showSchema

            objectName: "showSchema"
            text: qsTr("Schema")
            iconName: "braces"
            kind: Button.Ghost
            compact: true
            role: Accessible.CheckBox
            onClicked: checked = !checked
        }
    }
    ApprovalCard {
        Layout.fillWidth: true
        visible: root.call.state === "waiting"
        approvalId: visible ? root.call.approvalId : ""
    }
    Banner {
        Layout.fillWidth: true
        visible: invoke.problem !== ""
        tone: "deny"
        text: invoke.problem
    }
    OutputView {
        objectName: "trialOutput"
        Layout.fillWidth: true
        visible: invoke.succeeded
        text: invoke.succeeded ? invoke.result.text || qsTr("(no output)") : ""
        maximumLines: 20
    }
    Section {
        visible: showSchema.checked
        title: qsTr("The model knows it as %1").arg(root.toolName)

        CodeBox {
            objectName: "toolSchema"
            Layout.fillWidth: true
            code: showSchema.checked ? Format.abridged(JSON.stringify(JSON.parse(root.tool.parameters || "{}"), null, 2)) : ""
            font: Theme.monoSmallFont
        }
    }
}
