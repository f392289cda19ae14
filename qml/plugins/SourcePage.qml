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
    readonly property var languages: ({
        cjs: "JavaScript", js: "JavaScript", mjs: "JavaScript", json: "JSON", md: "Markdown", py: "Python", sh: "Bash",
        ts: "TypeScript", mts: "TypeScript", yaml: "YAML", yml: "YAML"
    })

    onFingerprintChanged: source.ask()

    DetailQuery {
        id: source

        method: "plugins.source"
        params: ({ id: root.pluginId, file: root.file })
        active: root.visible && root.file !== ""
        onAnswerChanged: editor.load(answer.text ?? "")
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.spaceM
        visible: root.files.length > 0
        spacing: Theme.spaceS

        ComboBox {
            objectName: "sourceFile"
            Layout.fillWidth: true
            model: root.files
            Accessible.name: qsTr("File")
            onModelChanged: currentIndex = Qt.binding(() => root.fileIndex)
            onActivated: index => root.chosenFile = root.files[index]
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
