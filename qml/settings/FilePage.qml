pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Settings
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

// The config as JSON5 text, with its mistakes below it.
ColumnLayout {
    id: root

    required property RawConfig config
    readonly property var files: config.files
    readonly property var errors: config.report.issues ?? []
    readonly property var issues: errors.concat(config.report.warnings ?? [])
    readonly property var ignored: config.report.ignored ?? []
    property var pendingIssue: null
    property alias hasShortcut: saveBar.hasShortcut

    function jumpTo(issue: var) {
        if (issue.file === root.config.file) {
            editor.goTo(issue.line, issue.column);
            return;
        }
        guard.confirm(() => {
            root.pendingIssue = issue;
            root.config.open(issue.file);
        });
    }

    spacing: 0
    Component.onCompleted: config.discard()

    Connections {
        target: root.config

        function onLoaded(text: string) {
            editor.load(text);
            if (root.pendingIssue?.file === root.config.file) {
                root.jumpTo(root.pendingIssue);
                root.pendingIssue = null;
            }
        }
    }
    // Only for changing files: the panel has its own guard for the window.
    UnsavedGuard {
        id: guard

        dirty: root.config.dirty
        guardsWindow: false
    }
    PanelHeader {
        Layout.fillWidth: true
        title: qsTr("Config file")
        subtitle: Format.path(root.config.file)

        Label {
            objectName: "cursorLine"
            text: qsTr("Line %1").arg(editor.currentLine)
            font: Theme.smallFont
            color: Theme.colors.textFaint
        }
        ComboBox {
            objectName: "configFiles"
            visible: count > 1
            model: root.files.map(file => file.split("/").pop())
            shownIndex: root.files.indexOf(root.config.file)
            displayText: root.config.file.split("/").pop()
            Accessible.name: qsTr("File")
            onActivated: index => guard.confirm(() => root.config.open(root.files[index]))
        }
        Badge {
            text: root.errors.length > 0 ? qsTr("Not valid") : qsTr("Valid")
            iconName: root.errors.length > 0 ? "triangle-alert" : "check"
            tone: root.errors.length > 0 ? "deny" : "allow"
        }
    }
    CodeEditor {
        id: editor

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.margins: Theme.spaceM
        language: "JSON5"
        placeholderText: qsTr("// No settings yet. Start with { }")
        markedLine: root.errors.find(({ file }) => file === root.config.file)?.line ?? 0
        onEdited: root.config.edit(contents())
    }
    ItemList {
        objectName: "issues"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, Theme.scaled(150))
        Layout.bottomMargin: Theme.spaceS
        visible: count > 0
        model: root.issues
        Accessible.name: qsTr("Problems")

        delegate: ListRow {
            required property var modelData
            required property int index
            readonly property string place: modelData.file === root.config.file ? qsTr("Line %1").arg(modelData.line)
                : qsTr("%1, line %2").arg(modelData.file.split("/").pop()).arg(modelData.line)

            objectName: "issue"
            text: modelData.path ? `${place} · ${modelData.path}` : place
            subtitle: modelData.message
            iconName: "triangle-alert"
            iconColor: Theme.ink(index < root.errors.length || modelData.doubt ? "deny" : "ask")
            verticalPadding: 6
            onClicked: root.jumpTo(modelData)
        }
    }
    Label {
        Layout.fillWidth: true
        Layout.margins: Theme.spaceL + 2
        Layout.topMargin: 0
        Layout.bottomMargin: Theme.spaceM
        visible: root.ignored.length > 0
        text: qsTr("Ignored, since only OpenClaw reads them: %1").arg(root.ignored.join(", "))
        font: Theme.smallFont
        color: Theme.colors.textMuted
        wrapMode: Text.Wrap
        maximumLineCount: 4
        elide: Text.ElideRight
    }
    UnsavedBar {
        id: saveBar

        Layout.fillWidth: true
        visible: root.config.dirty
        busy: root.config.busy
        conflicted: root.config.conflicted
        problem: root.config.problem
        message: conflicted ? problem || qsTr("The file changed while you edited it. Keeping yours undoes that change.")
            : qsTr("Unsaved changes")
        onSaveRequested: root.config.save()
        onDiscardRequested: root.config.discard()
        onKeepMineRequested: root.config.keepMine()
        onTakeTheirsRequested: root.config.discard()
    }
}
