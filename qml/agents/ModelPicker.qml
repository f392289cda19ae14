pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Asks one provider for its models. A name that matches none of them is taken as typed.
Dialog {
    id: root

    required property string current
    property bool asFallback
    property string providerId
    property int row
    readonly property var providers: Array.from(known.result.providers ?? []).filter(
        provider => provider.baseUrl && (!provider.needsKey || provider.keySource !== "none"))
    readonly property string typed: search.text.trim()
    readonly property var matches: Array.from(offered.result.models ?? []).filter(
        model => `${model.id} ${model.name}`.toLowerCase().includes(typed.toLowerCase()))
    readonly property string modelId: matches[row]?.id ?? typed

    signal picked(model: string, asFallback: bool)

    function pick(fallback: bool) {
        root.asFallback = fallback;
        root.show(root.current.split("/")[0]);
        root.open();
    }

    function show(provider: string) {
        root.providerId = provider;
        search.clear();
        if (provider)
            offered.send({ provider });
        else
            offered.reset();
    }

    title: asFallback ? qsTr("Find a fallback") : qsTr("Find a model")
    acceptText: qsTr("Use this model")
    acceptEnabled: providerId !== "" && modelId !== ""
    implicitWidth: Theme.scaled(520)
    onMatchesChanged: row = 0
    onOpened: search.forceActiveFocus()
    onAccepted: picked(`${providerId}/${modelId}`, asFallback)

    RowLayout {
        spacing: Theme.spaceS

        Query {
            id: known

            method: "providers.list"
        }
        Request {
            id: offered

            method: "providers.test"
        }
        ComboBox {
            objectName: "pickerProvider"
            model: root.providers.map(provider => provider.name)
            shownIndex: root.providers.findIndex(provider => provider.id === root.providerId)
            displayText: currentText || root.providerId || qsTr("Provider")
            Accessible.name: qsTr("Provider")
            onActivated: index => root.show(root.providers[index].id)
        }
        TextField {
            id: search

            objectName: "pickerSearch"
            Layout.fillWidth: true
            iconName: "search"
            placeholderText: qsTr("Search, or type a model’s name")
            onAccepted: {
                if (root.acceptEnabled)
                    root.accept();
            }
            Keys.onUpPressed: root.row = Math.max(0, root.row - 1)
            Keys.onDownPressed: root.row = Math.max(0, Math.min(root.matches.length - 1, root.row + 1))
        }
    }
    Card {
        Layout.fillWidth: true
        implicitHeight: 7.5 * Theme.controlHeight
        radius: Theme.radius

        ItemList {
            id: list

            objectName: "pickerModels"
            anchors.fill: parent
            anchors.margins: Theme.spaceXs
            activeFocusOnTab: false
            model: root.matches
            currentIndex: count > 0 ? root.row : -1

            delegate: MenuItem {
                required property int index
                required property var modelData

                width: list.width
                focusPolicy: Qt.NoFocus
                text: modelData.id
                checked: index === root.row
                highlighted: checked || hovered
                onClicked: root.row = index
            }
        }
        Placeholder {
            anchors.fill: parent
            visible: list.count === 0
            loading: offered.busy
            tone: offered.problem ? "deny" : "neutral"
            iconName: offered.problem ? "triangle-alert" : "search"
            title: {
                if (offered.problem)
                    return qsTr("Its models could not be listed");
                return root.providerId ? qsTr("No listed model matches") : qsTr("Choose a provider");
            }
            message: offered.problem || (root.providerId ? qsTr("The name is taken as you type it.")
                                                         : qsTr("Others appear here once Settings has their key."))
        }
    }
}
