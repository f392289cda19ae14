import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

ColumnLayout {
    id: root

    required property var found

    signal reviewRequested(source: string)

    spacing: 0

    PanelHeader {
        Layout.fillWidth: true
        title: root.found.name ?? ""
        subtitle: root.found.version ?? ""

        Button {
            objectName: "reviewPackage"
            text: qsTr("Download and review")
            iconName: "download"
            kind: Button.Primary
            onClicked: root.reviewRequested(`${root.found.name}@${root.found.version}`)
        }
    }
    ScrollPane {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Prose {
            text: Format.abridged(root.found.description ?? "")
            font: Theme.proseFont
            color: Theme.colors.text
        }
        Section {
            title: qsTr("What happens next")

            Prose {
                text: qsTr("The package is downloaded and unpacked, without its install scripts. You see its README, what it would run and what it asks for, and then decide.")
                color: Theme.colors.text
            }
        }
    }
}
