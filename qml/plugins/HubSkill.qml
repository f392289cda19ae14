import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// A skill on ClawHub, and its install.
ColumnLayout {
    id: root

    required property var found
    readonly property string ref: found.ref ?? ""
    readonly property var skill: Object.assign({}, found, query.answer)
    property string installingRef
    property string installingFor

    signal installed(path: string, agentId: string)

    function begin() {
        root.installingRef = root.ref;
        root.installingFor = agent.agentId;
        install.send({ ref: root.ref, version: root.skill.version || undefined, agentId: agent.agentId || undefined,
                       accept: root.skill.suspicious ? ["suspicious"] : [] });
    }

    spacing: 0

    DetailQuery {
        id: query

        method: "skills.detail"
        params: ({ ref: root.ref })
        active: root.ref !== ""
    }
    Request {
        id: install

        method: "skills.install"
        onDone: root.installed(result.path, root.installingFor)
    }
    PanelHeader {
        Layout.fillWidth: true
        title: root.skill.name || root.ref
        subtitle: Array.of(root.ref, root.skill.version).filter(Boolean).join(" · ")

        AgentPicker {
            id: agent

            displayText: qsTr("For %1").arg(currentText)
            Accessible.name: qsTr("For which agent")
        }
        Button {
            objectName: "installSkill"
            text: root.skill.suspicious ? qsTr("Install anyway…") : qsTr("Install")
            iconName: "download"
            kind: root.skill.suspicious ? Button.Danger : Button.Primary
            enabled: query.answered && !root.skill.blocked && !install.busy
            onClicked: root.skill.suspicious ? warning.open() : root.begin()
        }
    }
    ScrollPane {
        Layout.fillWidth: true
        Layout.fillHeight: true
        subject: root.ref

        InstallProgress {
            visible: install.busy
            source: root.installingRef
        }
        Banner {
            Layout.fillWidth: true
            visible: install.problem !== ""
            tone: "deny"
            title: qsTr("%1 was not installed").arg(root.installingRef)
            text: install.problem
        }
        Banner {
            Layout.fillWidth: true
            visible: Boolean(root.skill.blocked || root.skill.suspicious)
            tone: root.skill.blocked ? "deny" : "ask"
            title: root.skill.blocked ? qsTr("ClawHub has blocked this skill as malware") : qsTr("ClawHub marks this skill as suspicious")
        }
        Prose {
            text: Format.abridged(root.skill.summary ?? "")
            font: Theme.proseFont
            color: Theme.colors.text
        }
        Fact {
            name: qsTr("Author")
            value: root.skill.owner ?? ""
        }
        Section {
            title: qsTr("What installing does")

            Prose {
                text: qsTr("It puts the skill’s files into the agent’s workspace, and runs nothing. The model may then read its instructions. What they tell it to do passes your permissions.")
                color: Theme.colors.text
            }
        }
        Section {
            visible: changes.text !== ""
            title: qsTr("New in this version")

            Prose {
                id: changes

                text: Format.abridged(root.skill.changelog ?? "")
                color: Theme.colors.text
            }
        }
        QueryPlaceholder {
            Layout.fillWidth: true
            visible: !query.answered
            query: query
        }
    }
    Dialog {
        id: warning

        title: qsTr("Install a suspicious skill?")
        message: qsTr("Its instructions may try to turn your agent against you.")
        acceptText: qsTr("Install anyway")
        danger: true
        onAccepted: root.begin()
    }
}
