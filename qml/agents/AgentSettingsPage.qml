import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

ScrollPane {
    id: root

    required property string agentId
    required property Form form
    readonly property var path: ["agents", "entries", agentId]
    readonly property var defaults: ["agents", "defaults"]
    readonly property var entry: form.draft.agents?.entries?.[agentId] ?? {}
    readonly property var knownModels: {
        const providers = form.draft.models?.providers ?? {};
        return Object.keys(providers).reduce((names, provider) => names.concat(
            Array.from(providers[provider]?.models ?? [], model => `${provider}/${model.id}`)), []);
    }
    readonly property var ownProfiles: Object.keys(Object.assign({},
        form.draft.tools?.profiles, form.draft.agents?.defaults?.tools?.profiles, entry.tools?.profiles))

    padding: Theme.spaceL

    SettingsCard {
        title: qsTr("Identity")

        FormView {
            form: root.form
            path: root.path
            fields: ["name", "identity.emoji", "identity.theme"]
        }
    }
    SettingsCard {
        title: qsTr("Model")

        FormView {
            form: root.form
            path: root.path
            fields: ["model.primary", "model.fallbacks"]
            // An agent with a model of its own takes no fallbacks from the defaults.
            inherits: root.entry.model?.primary ? [] : [root.defaults]
            suggestions: ({ "model.primary": root.knownModels, "model.fallbacks": root.knownModels })
        }
        Divider {
            Layout.fillWidth: true
            Layout.topMargin: Theme.spaceS
        }
        RowLayout {
            Layout.topMargin: Theme.spaceM
            Layout.bottomMargin: Theme.spaceXs
            spacing: Theme.spaceS

            Button {
                objectName: "pickModel"
                text: qsTr("Find a model…")
                iconName: "search"
                compact: true
                onClicked: picker.pick(false)
            }
            Button {
                objectName: "pickFallback"
                text: qsTr("Find a fallback…")
                iconName: "search"
                compact: true
                onClicked: picker.pick(true)
            }
        }
    }
    SettingsCard {
        title: qsTr("Workspace")

        FormView {
            form: root.form
            path: root.path
            fields: ["workspace", "bootstrapMaxChars", "bootstrapTotalMaxChars"]
            inherits: [root.defaults]
        }
    }
    SettingsCard {
        title: qsTr("Tools")

        FormView {
            form: root.form
            path: root.path
            fields: ["tools.profile", "tools.alsoAllowed", "tools.denied"]
            inherits: [root.defaults, []]
            suggestions: ({ "tools.profile": root.ownProfiles, "tools.alsoAllowed": catalog.names, "tools.denied": catalog.names })
        }
    }
    SettingsCard {
        title: qsTr("Commands")

        FormView {
            form: root.form
            path: root.path
            fields: ["tools.exec.security", "tools.exec.ask", "tools.exec.allowlist"]
            inherits: [root.defaults, []]
        }
    }
    SettingsCard {
        title: qsTr("Sandbox")

        SandboxNotice {
            Layout.fillWidth: true
            Layout.margins: Theme.spaceS
            Layout.leftMargin: 0
            agentId: root.agentId
            form: root.form
        }
        FormView {
            form: root.form
            path: root.path.concat("sandbox")
            inherits: [root.defaults.concat("sandbox"), ["sandbox"]]
        }
    }
    SettingsCard {
        title: qsTr("Skills")

        SkillChoices {
            Layout.fillWidth: true
            agentId: root.agentId
            form: root.form
        }
    }

    Query {
        id: catalog

        readonly property var names: Array.from(result.tools ?? [], tool => tool.name)

        method: "tools.catalog"
    }
    ModelPicker {
        id: picker

        current: root.entry.model?.primary ?? root.form.draft.agents?.defaults?.model?.primary ?? ""
        onPicked: (model, asFallback) => {
            if (asFallback)
                root.form.set(root.path.concat("model", "fallbacks"), Array.from(root.entry.model?.fallbacks ?? []).concat(model));
            else
                root.form.set(root.path.concat("model", "primary"), model);
        }
    }
}
