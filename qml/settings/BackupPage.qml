import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

ColumnLayout {
    spacing: 0

    Request {
        id: backup

        method: "backup.create"
    }
    PanelHeader {
        Layout.fillWidth: true
        title: qsTr("Backup")
        subtitle: qsTr("A copy of your settings, sessions and jobs")

        Button {
            objectName: "backUp"
            enabled: !backup.busy
            text: backup.busy ? qsTr("Backing up…") : qsTr("Back up…")
            iconName: "archive"
            kind: Button.Primary
            onClicked: picker.open()
        }
    }
    ScrollPane {
        Layout.fillWidth: true
        Layout.fillHeight: true
        padding: Theme.spaceL + 2

        Label {
            Layout.fillWidth: true
            text: qsTr("A backup also holds the tool log, canvases, skills, plugins and the agents' own workspaces. It leaves out project folders elsewhere, the undo history and downloaded models.")
            color: Theme.colors.textMuted
            wrapMode: Text.Wrap
        }
        RowLayout {
            spacing: Theme.spaceM

            Caption {
                label: qsTr("Include keys and sign-ins")
                help: qsTr("They are saved unencrypted. Those in the system keyring are never included.")
            }
            Switch {
                id: secrets

                objectName: "backUpSecrets"
                Accessible.name: qsTr("Include keys and sign-ins")
                onClicked: checked = !checked
            }
        }
        Banner {
            objectName: "backupOutcome"
            Layout.fillWidth: true
            visible: backup.succeeded || backup.problem !== ""
            tone: backup.succeeded ? "allow" : "deny"
            text: backup.succeeded ? qsTr("Saved the backup %1.").arg(Format.path(backup.result.path ?? "")) : backup.problem
        }
        Section {
            title: qsTr("Restoring")

            Label {
                Layout.fillWidth: true
                text: qsTr("Quit Wheelhouse, then run this with the backup's folder:")
                color: Theme.colors.textMuted
                wrapMode: Text.Wrap
            }
            CodeBox {
                Layout.fillWidth: true
                code: "wheelhouse backup restore FOLDER"
            }
        }
    }
    PathDialog {
        id: picker

        title: qsTr("Where should the backup go?")
        message: qsTr("It gets a folder of its own there, which only you can read.")
        acceptText: qsTr("Back up")
        acceptEnabled: folder !== ""
        onAccepted: backup.send({
            path: `${folder}/wheelhouse-backup-${Qt.formatDateTime(new Date(), "yyyy-MM-dd-hhmmss")}`,
            secrets: secrets.checked
        })
    }
}
