pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// A searchable list of `models`. A name that matches none of them is taken as typed.
Step {
    id: root

    required property var models
    required property bool connected
    required property string preferredId
    readonly property string typed: search.text.trim()
    readonly property var matches: models.filter(model => `${model.id} ${model.name}`.toLowerCase().includes(typed.toLowerCase()))
    property string pickedId
    readonly property int row: {
        const rows = [pickedId, typed, preferredId].map(id => matches.findIndex(model => model.id === id));
        return rows.find(row => row >= 0) ?? (matches.length === 1 ? 0 : -1);
    }
    readonly property string modelId: matches.length > 0 ? matches[row]?.id ?? "" : typed || (connected ? "" : preferredId)

    function reset() {
        search.clear();
        root.pickedId = "";
    }

    function step(rows: int) {
        root.pickedId = root.matches[root.row + rows]?.id ?? root.pickedId;
    }

    title: qsTr("Pick a model")
    complete: modelId !== ""

    TextField {
        id: search

        objectName: "modelSearch"
        Layout.fillWidth: true
        iconName: "search"
        placeholderText: {
            if (root.models.length > 0)
                return qsTr("Connected. Search the list, or type a model’s name");
            if (root.connected)
                return qsTr("Connected, but the server lists no models. Type a model’s name");
            return root.preferredId || qsTr("Test the connection to list its models, or type a name");
        }
        Keys.onUpPressed: root.step(-1)
        Keys.onDownPressed: root.step(1)
    }
    Card {
        Layout.fillWidth: true
        implicitHeight: Math.min(view.count, 3.5) * Theme.controlHeight + 2 * Theme.spaceXs
        visible: view.count > 0
        radius: Theme.radius

        ItemList {
            id: view

            objectName: "modelList"
            anchors.fill: parent
            anchors.margins: Theme.spaceXs
            activeFocusOnTab: false
            model: root.matches
            currentIndex: count > 0 ? root.row : -1

            delegate: MenuItem {
                required property var modelData

                width: view.width
                focusPolicy: Qt.NoFocus
                text: modelData.name && modelData.name !== modelData.id ? `${modelData.name} · ${modelData.id}` : modelData.id
                checked: modelData.id === root.modelId
                highlighted: checked || hovered
                onClicked: root.pickedId = modelData.id
            }
        }
    }
}
