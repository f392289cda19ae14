import QtQuick
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Forms

Item {
    id: root

    required property Form form
    property alias subject: pane.subject

    ScrollPane {
        id: pane

        anchors.fill: parent
        visible: fields.count > 0

        FormView {
            id: fields

            form: root.form
        }
    }
    Placeholder {
        anchors.fill: parent
        visible: fields.count === 0
        iconName: "sliders-horizontal"
        title: qsTr("Nothing to set")
        message: qsTr("It declares no settings.")
    }
}
