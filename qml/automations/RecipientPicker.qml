import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// Who gets a job's result: someone who is paired, or any chat by its ID.
ColumnLayout {
    id: root

    property string channel
    property string to
    property bool otherChosen: false
    readonly property int personIndex: directory.indexOf(channel, to)
    readonly property bool byId: directory.loaded
        && (otherChosen || (personIndex < 0 && (to !== "" || directory.people.length === 0)))
    readonly property bool hasNoChannel: directory.loaded && directory.channels.length === 0 && to === ""

    function choose(index: int) {
        const person = directory.people[index];
        root.otherChosen = person === undefined;
        root.channel = person?.channel ?? directory.channels[0].id;
        root.to = person?.id ?? "";
    }

    spacing: Theme.spaceS

    ChatDirectory { id: directory }
    JobField {
        visible: root.hasNoChannel

        Label {
            Layout.fillWidth: true
            text: qsTr("No chat app is set up yet.")
            color: Theme.colors.textMuted
            wrapMode: Text.Wrap
        }
        Button {
            objectName: "setUpChannel"
            text: qsTr("Open Channels")
            onClicked: Navigation.openPanel("Channels")
        }
    }
    JobField {
        visible: directory.people.length > 0

        ComboBox {
            objectName: "jobRecipient"
            Layout.fillWidth: true
            model: directory.people.map(person => directory.describe(person.channel, person.id)).concat(qsTr("Another chat…"))
            shownIndex: root.byId ? directory.people.length : root.personIndex
            displayText: currentText || qsTr("Choose who gets it")
            Accessible.name: qsTr("Recipient")
            onActivated: index => root.choose(index)
        }
    }
    JobField {
        visible: root.byId && !root.hasNoChannel

        ComboBox {
            objectName: "jobChannel"
            model: directory.channels.map(channel => channel.label)
            shownIndex: directory.channels.findIndex(channel => channel.id === root.channel)
            displayText: currentText || root.channel || qsTr("Channel")
            Accessible.name: qsTr("Channel")
            onActivated: index => root.channel = directory.channels[index].id
        }
        TextField {
            objectName: "jobChat"
            Layout.fillWidth: true
            text: root.to
            placeholderText: qsTr("ID of the person or group")
            onTextEdited: {
                root.otherChosen = true;
                root.to = text;
            }
        }
    }
}
