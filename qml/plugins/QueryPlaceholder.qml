import QtQuick
import Wheelhouse.Controls

// Stands in for an answer that is on its way or was refused.
Placeholder {
    id: root

    required property DetailQuery query

    loading: query.problem === ""
    tone: "deny"
    title: qsTr("This could not be loaded")
    message: query.problem

    Button {
        text: qsTr("Try again")
        onClicked: root.query.ask()
    }
}
