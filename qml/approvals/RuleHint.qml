import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// Points to the offer that would save a suggested rule, for a command that keeps being allowed.
RowLayout {
    id: root

    required property var approval
    // The narrowest such offer, and how often its rule would have spared a question.
    readonly property var match: {
        const suggestions = Array.from(review.answer.suggestions ?? []).filter(rule => rule.agentId === approval.request.agentId);
        for (const offer of approval.request.offers) {
            const counts = Array.from(offer.grants).map(grant => suggestions.find(rule => rule.pattern === grant.pattern)?.count ?? 0);
            if (counts.length > 0 && !counts.includes(0))
                return { width: offer.width, count: Math.min(...counts) };
        }
        return null;
    }
    readonly property string approvalId: approval.id

    signal ruleRequested(offerWidth: string)

    objectName: "ruleHint"
    spacing: Theme.spaceS
    onApprovalIdChanged: review.ask()

    DetailQuery {
        id: review

        method: "permissions.preview"
        params: ({})
        active: root.approval.approvalKind === "exec" && root.approval.request.offers.length > 0
    }
    Icon {
        name: "history"
        size: Theme.smallIconSize
        color: Theme.colors.textMuted
    }
    Label {
        Layout.fillWidth: true
        text: root.match?.width === "exact" ? qsTr("You have allowed this %n times.", "", root.match.count)
                                            : qsTr("You have allowed commands like this %n times.", "", root.match?.count ?? 0)
        font: Theme.smallFont
        color: Theme.colors.textMuted
        wrapMode: Text.Wrap
    }
    Button {
        objectName: "makeRule"
        text: qsTr("Make it a rule…")
        compact: true
        onClicked: root.ruleRequested(root.match.width)
    }
}
