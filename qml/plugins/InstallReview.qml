import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Fetches a plugin without running it, shows what it would do, and installs it on a yes.
FocusScope {
    id: root

    required property string source
    readonly property var plugin: stage.answer.plugin ?? {}
    // An attempt uses the download up, whatever comes of it.
    readonly property bool installable: stage.answered && !plugin.problem && !install.busy && install.problem === ""

    signal closed
    signal installed(pluginId: string)

    function accept(enable: bool) {
        install.send({ stageId: stage.answer.stageId, enable });
    }

    function cancel() {
        if (stage.answered)
            discard.send({ stageId: stage.answer.stageId });
        root.closed();
    }

    objectName: "installReview"
    Component.onCompleted: forceActiveFocus()
    Keys.onEscapePressed: {
        if (!install.busy)
            cancel();
    }

    DetailQuery {
        id: stage

        method: "plugins.stage"
        params: ({ source: root.source })
        active: root.source !== ""
    }
    Request {
        id: discard

        method: "plugins.discard"
    }
    Request {
        id: install

        method: "plugins.install"
        onDone: root.installed(result.id)
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        PanelHeader {
            Layout.fillWidth: true
            title: root.plugin.name || root.plugin.id || root.source
            subtitle: stage.answered ? Array.of(Standing.format(root.plugin), root.plugin.version, root.source).filter(Boolean).join(" · ") : ""

            Button {
                objectName: "cancelInstall"
                text: qsTr("Cancel")
                enabled: !install.busy
                onClicked: root.cancel()
            }
            Button {
                objectName: "installOnly"
                text: qsTr("Install, leave off")
                enabled: root.installable
                onClicked: root.accept(false)
            }
            Button {
                objectName: "installEnabled"
                text: qsTr("Install and enable")
                kind: Button.Primary
                enabled: root.installable
                onClicked: root.accept(true)
            }
        }
        InstallProgress {
            Layout.margins: Theme.spaceXl
            visible: stage.busy || install.busy
            source: root.source
        }
        StandingBanner {
            standing: ({
                tone: "deny",
                title: install.problem ? qsTr("That did not go through") : root.plugin.problem ? qsTr("It cannot be installed") : undefined,
                cause: install.problem || root.plugin.problem
            })
        }
        DetailTabs {
            id: tabs

            visible: stage.answered
            labels: [qsTr("Review"), qsTr("README"), qsTr("Source")]
        }
        StackLayout {
            currentIndex: stage.answered ? tabs.currentIndex : 3

            ScrollPane {
                Prose {
                    text: root.plugin.description ?? ""
                    font: Theme.proseFont
                    color: Theme.colors.text
                }
                Banner {
                    Layout.fillWidth: true
                    tone: "accent"
                    iconName: "shield-check"
                    text: qsTr("Nothing of it has run, and nothing will until you enable it.")
                }
                Banner {
                    Layout.fillWidth: true
                    visible: stage.answer.replaces ?? false
                    text: qsTr("It replaces the installed plugin %1.").arg(root.plugin.id ?? "")
                }
                Disclosure { plugin: root.plugin }
            }
            ReadmePage { markdown: root.plugin.readme ?? "" }
            SourcePage {
                pluginId: stage.answer.stageId ?? ""
                fingerprint: root.plugin.fingerprint ?? ""
                files: root.plugin.files ?? []
            }
            Item {
                QueryPlaceholder {
                    anchors.fill: parent
                    visible: stage.problem !== ""
                    title: qsTr("No plugin could be read from there")
                    query: stage
                }
            }
        }
    }
}
