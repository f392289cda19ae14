pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Forms
import Wheelhouse.App.Settings
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Setup
import Wheelhouse.Theme

FocusScope {
    id: root

    // Agents and permissions have panels of their own. Here only a search finds them.
    readonly property var sections: (form.schema.fields ?? []).filter(({ key }) => key !== "agents" && key !== "permissions")
    property string page: "models"
    property string pendingPath
    readonly property string shownPage: sidebar.query.trim() !== "" ? "search" : page

    // Shows a setting and gives it the focus. As in the API, it goes by text such as "tools.exec.ask" or by a list of keys.
    function reveal(setting: var) {
        const path = typeof setting === "string" ? setting : form.nameOf(setting);
        root.pendingPath = form.ready ? "" : path;
        if (!form.ready)
            return;
        const section = root.sections.find(({ key }) => key === path.split(/[.[]/)[0]);
        sidebar.query = section ? "" : path;
        if (section)
            root.page = section.key;
        formPage.reveal(path);
    }

    ConfigForm {
        id: form

        onReportChanged: {
            if (root.pendingPath)
                revealLater.start();
        }
    }
    Timer {
        id: revealLater

        interval: 0
        onTriggered: root.reveal(root.pendingPath)
    }
    RawConfig { id: raw }
    UnsavedGuard {
        dirty: form.dirty || raw.dirty
        panel: "Settings"
        onDiscarded: {
            form.discard();
            raw.discard();
        }
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0

        SettingsSidebar {
            id: sidebar

            Layout.fillHeight: true
            focus: true
            sections: root.sections
            form: form
            fileEdited: raw.dirty
            page: root.shownPage
            onChosen: page => root.page = page
        }
        Divider { Layout.fillHeight: true }
        Item {
            id: pages

            readonly property bool showsForm: !root.shownPage.startsWith("#")
            readonly property bool showsBoth: showsForm && width >= Theme.scaled(1080)

            Layout.fillWidth: true
            Layout.fillHeight: true

            FormPage {
                id: formPage

                width: pages.showsBoth ? Math.round(pages.width * 0.56) : pages.width
                height: pages.height
                visible: pages.showsForm
                hasShortcut: !(pages.showsBoth && raw.dirty && filePage.activeFocus)
                form: form
                section: root.sections.find(({ key }) => key === root.shownPage) ?? null
                query: sidebar.query.trim()
            }
            Divider {
                x: formPage.width
                width: 1
                height: pages.height
                visible: pages.showsBoth
            }
            FocusScope {
                id: filePage

                anchors.fill: parent
                anchors.leftMargin: pages.showsBoth ? formPage.width + 1 : 0
                visible: root.shownPage === "#file" || pages.showsBoth

                Lazy {
                    anchors.fill: parent
                    active: false
                    onVisibleChanged: active = active || visible
                    Component.onCompleted: active = visible

                    sourceComponent: FilePage {
                        config: raw
                        hasShortcut: !(pages.showsBoth && form.dirty && formPage.hasShortcut)
                    }
                }
            }
            Lazy {
                anchors.fill: parent
                active: root.shownPage === "#history"

                sourceComponent: HistoryPage {}
            }
            Lazy {
                anchors.fill: parent
                active: root.shownPage === "#check"

                sourceComponent: CheckPage {
                    onSettingRequested: path => root.reveal(path)
                }
            }
            Lazy {
                anchors.fill: parent
                active: root.shownPage === "#backup"

                sourceComponent: BackupPage {}
            }
            Lazy {
                anchors.fill: parent
                active: root.shownPage === "#import"

                sourceComponent: MoveInPage {}
            }
        }
    }
}
