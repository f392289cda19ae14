import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Sessions
import Wheelhouse.Theme

ColumnLayout {
    id: root

    required property var skill
    required property string agentId
    readonly property var standing: Standing.of(skill)
    readonly property var details: query.answer
    readonly property string skillPath: skill.path
    readonly property string ref: details.installed?.ref ?? ""
    readonly property var scope: agentId ? { agentId } : {}

    spacing: 0
    onSkillPathChanged: {
        update.reset();
        uninstall.reset();
    }

    DetailQuery {
        id: query

        method: "skills.get"
        params: Object.assign({ path: root.skillPath }, root.scope)
        active: root.visible
    }
    EventWatch {
        name: "skills.changed"
        onReceived: query.ask()
    }
    Request {
        id: update

        method: "skills.update"
    }
    Request {
        id: uninstall

        method: "skills.uninstall"
    }
    PanelHeader {
        Layout.fillWidth: true
        title: root.skill.name
        subtitle: Array.of(qsTr("Skill"), root.details.installed?.version, Format.path(root.skillPath)).filter(Boolean).join(" · ")

        Badge {
            objectName: "standing"
            text: root.standing.text
            tone: root.standing.tone
        }
        Button {
            objectName: "updateSkill"
            visible: root.ref !== ""
            enabled: !update.busy
            text: qsTr("Update")
            hint: qsTr("Ask ClawHub for a newer version")
            onClicked: update.send(Object.assign({ ref: root.ref }, root.scope))
        }
        IconButton {
            objectName: "removeSkill"
            visible: root.ref !== ""
            text: qsTr("Remove…")
            iconName: "trash-2"
            onClicked: {
                removeDialog.ref = root.ref;
                removeDialog.open();
            }
        }
        CopyButton {
            text: qsTr("Copy its path")
            compact: false
            content: root.skillPath
        }
    }
    StandingBanner { standing: root.standing }
    InstallProgress {
        Layout.margins: Theme.spaceM
        visible: update.busy
        source: root.ref
    }
    StandingBanner {
        id: outcome

        readonly property var skipped: update.result.skipped?.[0]

        objectName: "updateOutcome"
        standing: {
            if (update.problem !== "" || skipped)
                return { tone: "ask", title: qsTr("It was not updated"), cause: update.problem || skipped.reason };
            if (!update.succeeded)
                return { tone: "neutral" };
            const version = update.result.updated[0]?.to;
            return { tone: "allow", title: version ? qsTr("Updated to %1").arg(version) : qsTr("This is the newest version") };
        }

        Button {
            objectName: "updateAnyway"
            visible: outcome.skipped?.concerns !== undefined
            text: qsTr("Update anyway")
            kind: Button.Danger
            onClicked: update.send(Object.assign({ ref: root.ref, accept: outcome.skipped.concerns }, root.scope))
        }
    }
    StandingBanner {
        objectName: "removeOutcome"
        standing: uninstall.problem === "" ? { tone: "neutral" }
                                           : { tone: "ask", title: qsTr("It was not removed"), cause: uninstall.problem }

        Button {
            objectName: "removeAnyway"
            text: qsTr("Remove anyway")
            kind: Button.Danger
            onClicked: uninstall.send(Object.assign({ ref: root.ref, accept: ["edited", "pinned"] }, root.scope))
        }
    }
    Prose {
        Layout.margins: Theme.spaceL
        Layout.leftMargin: Theme.spaceL + 2
        text: root.skill.description
        maximumLineCount: 4
        elide: Text.ElideRight
    }
    Divider { Layout.fillWidth: true }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        MarkdownView {
            anchors.fill: parent
            visible: markdown !== ""
            markdown: root.details.text ?? ""
            Accessible.name: qsTr("Instructions")
        }
        QueryPlaceholder {
            anchors.fill: parent
            visible: !query.answered
            query: query
        }
    }
    Dialog {
        id: removeDialog

        property string ref

        title: qsTr("Remove %1?").arg(ref)
        message: qsTr("Its folder is deleted. If it has been edited or pinned, you are asked once more.")
        acceptText: qsTr("Remove")
        danger: true
        onAccepted: uninstall.send(Object.assign({ ref }, root.scope))
    }
}
