import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

ColumnLayout {
    spacing: Theme.spaceXs

    RowLayout {
        spacing: Theme.spaceS

        Icon { name: "globe" }
        ComboBox {
            objectName: "language"
            Layout.fillWidth: true
            model: Runtime.languageNames
            shownIndex: Array.from(Runtime.languageChoices).indexOf(Runtime.language)
            Accessible.name: qsTr("Language")
            onActivated: index => Runtime.chooseLanguage(Runtime.languageChoices[index])
        }
    }
    Label {
        Layout.fillWidth: true
        visible: Qt.uiLanguage !== "en"
        text: qsTr("Translated by a language model. It may hold mistakes.")
        font: Theme.smallFont
        color: Theme.colors.textFaint
        wrapMode: Text.Wrap
    }
}
