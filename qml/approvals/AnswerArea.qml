pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Approvals
import Wheelhouse.Controls
import Wheelhouse.Theme

// The answers to a request: a row of buttons, or the form that one of them has opened.
ColumnLayout {
    id: root

    required property var approval
    // Only one card at a time can have the keys.
    property bool hasShortcuts: false
    readonly property string approvalId: approval.id
    property Component form
    property string firstWidth
    property bool firstAlways

    // `params` are those of exec.approval.resolve, without the id.
    function answer(params: var) {
        if (!guard.armed)
            return;
        guard.disarm();
        resolution.send(Object.assign({ id: root.approvalId }, params));
    }

    function show(next: var) {
        guard.disarm();
        resolution.reset();
        root.form = next;
    }

    function offerRule(offerWidth: string, always: bool) {
        root.firstWidth = offerWidth;
        root.firstAlways = always;
        root.show(ruleForm);
    }

    spacing: 0
    onApprovalIdChanged: {
        preview.reset();
        show(null);
    }

    Request {
        id: resolution

        method: "exec.approval.resolve"
    }
    Request {
        id: preview

        method: "exec.approval.preview"
    }
    Lazy {
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.spaceM
        active: preview.busy || preview.succeeded || preview.problem !== ""
        visible: active
        sourceComponent: CommandPreview { trial: preview }
    }
    RuleHint {
        Layout.bottomMargin: Theme.spaceM
        visible: match !== null && !root.form
        approval: root.approval
        onRuleRequested: offerWidth => root.offerRule(offerWidth, true)
    }
    Divider {
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.spaceM
    }
    AnswerBar {
        Layout.fillWidth: true
        visible: !root.form
        enabled: guard.armed
        approval: root.approval
        hasShortcuts: root.hasShortcuts
        onAnswered: decision => root.answer({ decision })
        previewing: preview.busy
        onPreviewRequested: preview.send({ id: root.approvalId })
        onEditRequested: root.show(editForm)
        onReasonRequested: root.show(denyForm)
        onRuleRequested: offerWidth => root.offerRule(offerWidth, false)
    }
    Lazy {
        Layout.fillWidth: true
        visible: root.form !== null
        sourceComponent: root.form
        Keys.onEscapePressed: root.show(null)
    }
    Banner {
        objectName: "answerProblem"
        Layout.fillWidth: true
        Layout.topMargin: Theme.spaceM
        visible: text !== ""
        tone: "deny"
        text: resolution.problem
    }
    ClickGuard {
        id: guard

        Layout.fillWidth: true
    }

    Component {
        id: ruleForm

        RuleChoice {
            approval: root.approval
            offerWidth: root.firstWidth
            spanIndex: root.firstAlways ? spans.length - 1 : 0
            armed: guard.armed
            onAnswered: params => root.answer(params)
            onCancelled: root.show(null)
        }
    }
    Component {
        id: editForm

        CommandEdit {
            approval: root.approval
            armed: guard.armed
            onAnswered: params => root.answer(params)
            onCancelled: root.show(null)
        }
    }
    Component {
        id: denyForm

        Refusal {
            approval: root.approval
            armed: guard.armed
            onAnswered: params => root.answer(params)
            onCancelled: root.show(null)
        }
    }
}
