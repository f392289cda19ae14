pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// What an agent wants, why the gate asks, and the answers.
Card {
    id: root

    required property var approval
    readonly property var request: approval.request

    objectName: "approvalCard"
    implicitHeight: column.implicitHeight + 2 * column.y
    border.color: Theme.outline("ask")
    Accessible.role: Accessible.Grouping
    Accessible.name: wish.text

    ColumnLayout {
        id: column

        x: Theme.spaceL
        y: Theme.spaceL
        width: root.width - 2 * x
        spacing: Theme.spaceM

        RowLayout {
            spacing: 10

            Rectangle {
                Layout.alignment: Qt.AlignTop
                implicitWidth: 32
                implicitHeight: 32
                radius: 16
                color: Theme.wash("ask")

                Icon {
                    anchors.centerIn: parent
                    name: "hand"
                    color: Theme.colors.ask
                }
            }
            ColumnLayout {
                spacing: 1

                RowLayout {
                    Label {
                        id: wish

                        Layout.fillWidth: true
                        text: Wording.wish(root.approval)
                        font: Theme.headingFont
                    }
                    Label {
                        text: qsTr("Asked %1 · open until %2").arg(Format.dayAndTime(root.approval.createdAtMs))
                            .arg(Format.dayAndTime(root.approval.expiresAtMs))
                        font: Theme.smallFont
                        color: Theme.colors.textFaint
                    }
                }
                Label {
                    Layout.fillWidth: true
                    text: qsTr("in %1, on this computer").arg(Format.path(root.request.cwd))
                    font: Theme.smallFont
                    color: Theme.colors.textMuted
                    wrapMode: Text.Wrap
                }
            }
        }
        CodeBox {
            id: subject

            objectName: "subject"
            Layout.fillWidth: true
            code: root.request.command
        }
        Section {
            visible: root.request.input !== undefined
            title: qsTr("It would type")

            CodeBox {
                id: input

                Layout.fillWidth: true
                code: root.request.input ?? ""
            }
        }
        Banner {
            Layout.fillWidth: true
            visible: subject.hasHiddenCharacters || input.hasHiddenCharacters
            tone: "deny"
            text: qsTr("This holds invisible or direction-changing characters. Each is shown by its code, such as <U+200B>.")
        }
        VerdictList {
            Layout.fillWidth: true
            request: root.request
        }
        DiffView {
            Layout.fillWidth: true
            visible: diff !== ""
            diff: root.request.diff ?? ""
        }
        Divider { Layout.fillWidth: true }
        AnswerBar {
            Layout.fillWidth: true
            approvalId: root.approval.id
            rules: root.request.always
        }
    }
}
