import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

// A plugin's files, to read before trusting it.
Item {
    id: root

    required property string pluginId
    required property string fingerprint
    required property var files
    property string chosenFile
    readonly property int fileIndex: Math.max(0, files.indexOf(chosenFile))
    readonly property string file: files[fileIndex] ?? ""
    readonly property string contents: source.answer.text ?? ""
    // A bundled file is shown in parts, as laying out all of it would hold the window up.
    readonly property int partLength: 30000
    readonly property int partCount: Math.ceil(contents.length / partLength)
    property int part: 0
    readonly property string shownPart: contents.slice(part * partLength, (part + 1) * partLength)
    readonly property var languages: ({
        cjs: "JavaScript", js: "JavaScript", mjs: "JavaScript", json: "JSON", md: "Markdown", py: "Python", sh: "Bash",
        ts: "TypeScript", mts: "TypeScript", yaml: "YAML", yml: "YAML"
    })

    onFingerprintChanged: source.ask()
    onContentsChanged: part = 0
    onShownPartChanged: {
        editor.load("");
        editor.load(shownPart);
    }

    DetailQuery {
        id: source

        method: "plugins.source"
        params: ({ id: root.pluginId, file: root.file })
        active: root.visible && root.file !== ""
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.spaceM
        visible: root.files.length > 0
        spacing: Theme.spaceS

        RowLayout {
            spacing: Theme.spaceS

            ComboBox {
                objectName: "sourceFile"
                Layout.fillWidth: true
                model: root.files
                shownIndex: root.fileIndex
                Accessible.name: qsTr("File")
                onActivated: index => root.chosenFile = root.files[index]
            }
            IconButton {
                visible: root.partCount > 1
                enabled: root.part > 0
                text: qsTr("Previous part")
                iconName: "chevron-up"
                onClicked: --root.part
            }
            Label {
                visible: root.partCount > 1
                text: qsTr("Part %1 of %2").arg(root.part + 1).arg(root.partCount)
                color: Theme.colors.textMuted
            }
            IconButton {
                objectName: "nextPart"
                visible: root.partCount > 1
                enabled: root.part + 1 < root.partCount
                text: qsTr("Next part")
                iconName: "chevron-down"
                onClicked: ++root.part
            }
        }
        CodeEditor {
            id: editor

            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: source.answered
            readOnly: true
            wrap: true
            language: root.languages[root.file.split(".").pop()] ?? "None"
        }
        QueryPlaceholder {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !source.answered
            query: source
        }
    }
    Placeholder {
        anchors.fill: parent
        visible: root.files.length === 0
        iconName: "code"
        title: qsTr("No files to show")
        message: qsTr("Its code is kept elsewhere. The overview says what it runs.")
    }
}
