pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Theme

// Asks for a folder, by typing or by clicking through the folders that match.
Dialog {
    id: root

    readonly property string folder: browser.absolutePath

    function goTo(path: string) {
        field.text = path;
        field.forceActiveFocus();
    }

    implicitWidth: 480
    acceptText: qsTr("Choose")
    // A stray Enter must not hand over the whole home folder.
    acceptEnabled: field.text.trim() !== "" && field.text !== "~/"
    onAboutToShow: {
        field.selectAll();
        field.forceActiveFocus();
    }

    FolderBrowser {
        id: browser

        path: field.text
    }
    RowLayout {
        TextField {
            id: field

            objectName: "folderPath"
            Layout.fillWidth: true
            text: "~/"
            placeholderText: qsTr("Path, such as ~/projects/site")
            onAccepted: {
                if (root.acceptEnabled)
                    root.accept();
            }
        }
        IconButton {
            objectName: "folderAbove"
            text: qsTr("Go to the folder above")
            iconName: "arrow-up"
            kind: Button.Secondary
            onClicked: root.goTo(browser.pathAbove())
        }
    }
    Card {
        Layout.fillWidth: true
        implicitHeight: 200
        radius: Theme.radius
        color: Theme.colors.sunken

        ItemList {
            id: list

            objectName: "folderList"
            anchors.fill: parent
            anchors.margins: 1
            topMargin: Theme.spaceXs
            bottomMargin: Theme.spaceXs
            model: browser.folders
            Accessible.name: qsTr("Folders")

            delegate: ListRow {
                required property string modelData

                leftInset: Theme.spaceXs
                rightInset: Theme.spaceXs
                verticalPadding: 7
                text: modelData
                iconName: "folder"
                font: Theme.bodyFont
                onClicked: root.goTo(browser.pathInto(modelData))
            }
        }
        Label {
            anchors.centerIn: parent
            visible: list.count === 0
            text: field.text.endsWith("/") ? qsTr("No folders inside") : qsTr("No folder matches")
            color: Theme.colors.textFaint
        }
    }
}
