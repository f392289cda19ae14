import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

Card {
    id: root

    implicitHeight: column.implicitHeight + 2 * column.y

    Request {
        id: tour

        method: "tour.start"
        onDone: Navigation.openSession(result.key)
    }
    ColumnLayout {
        id: column

        x: Theme.spaceM
        y: Theme.spaceM
        width: root.width - 2 * x
        spacing: 6

        Label {
            text: qsTr("No model yet?")
            font: Theme.strongFont
        }
        Label {
            Layout.fillWidth: true
            text: tour.problem || qsTr("A script plays the model, with real tools and approvals in a scratch folder.")
            font: Theme.smallFont
            color: tour.problem ? Theme.colors.deny : Theme.colors.textMuted
            wrapMode: Text.Wrap
        }
        Button {
            objectName: "startTour"
            Layout.fillWidth: true
            Layout.topMargin: Theme.spaceXs
            enabled: !tour.busy
            text: qsTr("Take the scripted tour")
            iconName: "compass"
            onClicked: tour.send({})
        }
    }
}
