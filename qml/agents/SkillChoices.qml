pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Forms

// A switch for each skill that the agent could use, and for any other that its list names.
ColumnLayout {
    id: root

    required property string agentId
    required property Form form
    readonly property var path: ["agents", "entries", agentId, "skills"]
    readonly property var own: form.draft.agents?.entries?.[agentId]?.skills
    readonly property var inherited: form.draft.agents?.defaults?.skills
    readonly property var names: Array.from(own ?? inherited ?? found.map(skill => skill.name))
    readonly property var chosenKeys: names.map(name => root.keyOf(name))
    // A skill that another of its name shadows comes after that one.
    readonly property var found: distinct(Array.from(listed.answer.skills ?? []))
    readonly property var skills: distinct(found.concat(names.map(name => ({ name, description: qsTr("No skill has this name.") }))))

    function keyOf(name: string): string {
        // The linter of Qt 6.4 can crash on a method that is called directly on a string parameter.
        return String(name).toLowerCase();
    }

    function distinct(all: var): var {
        const seen = Object.create(null);
        return all.filter(skill => {
            const key = root.keyOf(skill.name);
            const isFirst = !seen[key];
            seen[key] = true;
            return isFirst;
        });
    }

    function choose(skill: string, wanted: bool) {
        const others = root.names.filter(name => root.keyOf(name) !== root.keyOf(skill));
        const chosen = wanted ? others.concat(skill) : others;
        root.form.set(root.path, chosen);
    }

    spacing: 0

    AgentQuery {
        id: listed

        method: "skills.list"
        agentId: root.agentId
        form: root.form
        active: root.visible
    }
    SwitchRow {
        objectName: "skills:all"
        label: root.inherited ? qsTr("The skills that are set for all agents") : qsTr("All skills")
        help: listed.problem || (root.found.length > 0 ? qsTr("Also those that are added later.")
                                                       : qsTr("There are none yet. Put them in the workspace’s skills folder."))
        checked: !root.own
        onClicked: root.own ? root.form.unset(root.path) : root.form.set(root.path, root.names)
    }
    LazyList {
        Layout.fillWidth: true
        count: root.skills.length
        delegate: SwitchRow {
            required property int index
            readonly property var skill: root.skills[index] ?? { name: "" }

            objectName: `skill:${label}`
            label: skill.name
            help: skill.problem || skill.description || ""
            ruled: true
            checked: root.chosenKeys.includes(root.keyOf(label))
            onClicked: root.choose(label, !checked)
        }
    }
}
