pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

ColumnLayout {
    id: root

    required property var plugin
    required property Form form
    readonly property string pluginId: plugin.id
    readonly property var details: query.answer
    readonly property int settingsTab: 3

    spacing: 0

    DetailQuery {
        id: query

        method: "plugins.get"
        params: ({ id: root.pluginId })
        active: root.visible
        onDone: {
            root.form.schema = result.settings?.form ?? {};
            root.form.values = result.settings?.values ?? {};
        }
    }
    EventWatch {
        name: "plugins.changed"
        onReceived: query.ask()
    }
    Connections {
        function onSaved() {
            query.ask();
        }

        target: root.form
    }
    PluginHeader {
        Layout.fillWidth: true
        plugin: root.plugin
    }
    StandingBanner {
        standing: Standing.of(root.plugin)

        Button {
            objectName: "fillInSettings"
            visible: root.plugin.needsSettings === true && tabs.currentIndex !== root.settingsTab
            text: qsTr("Fill in its settings")
            kind: Button.Primary
            onClicked: tabs.currentIndex = root.settingsTab
        }
    }
    DetailTabs {
        id: tabs

        labels: [qsTr("Overview"), qsTr("README"), qsTr("Tools"), root.form.dirty ? qsTr("Settings •") : qsTr("Settings"),
            qsTr("Source"), qsTr("Log")]
    }
    QueryPlaceholder {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: !query.answered
        query: query
    }
    StackLayout {
        visible: query.answered
        currentIndex: tabs.currentIndex

        ScrollPane {
            subject: root.pluginId

            Prose {
                text: root.plugin.description
                font: Theme.proseFont
                color: Theme.colors.text
            }
            ColumnLayout {
                spacing: 6

                Fact {
                    name: qsTr("Health")
                    value: Standing.health(root.plugin)
                }
                Fact {
                    name: qsTr("Origin")
                    value: Standing.origin(root.plugin)
                }
                Fact {
                    name: qsTr("Place")
                    value: Format.revealed(Format.path(root.plugin.path ?? ""))
                }
            }
            Disclosure { plugin: root.details }
        }
        ReadmePage { markdown: root.details.readme ?? "" }
        PluginTools {
            plugin: root.plugin
            tools: root.details.toolDetails ?? []
        }
        PluginSettingsPage {
            form: root.form
            subject: root.pluginId
        }
        SourcePage {
            pluginId: root.pluginId
            fingerprint: root.details.fingerprint ?? ""
            files: root.details.files ?? []
        }
        PluginLog {
            pluginId: root.pluginId
            earlier: root.details.log ?? []
        }
    }
    SaveBar {
        Layout.fillWidth: true
        form: root.form
    }
}
