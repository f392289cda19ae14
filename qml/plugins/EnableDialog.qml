import QtQuick
import QtQuick.Layouts
import Wheelhouse.Agents
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Shows what a plugin would run, and enables exactly the version that it showed.
Dialog {
    id: root

    readonly property Request details: Request { method: "plugins.get" }
    readonly property Request enable: ReportedRequest { method: "plugins.enable" }
    readonly property var plugin: details.result

    function review(about: var) {
        root.title = qsTr("Enable %1?").arg(about.name || about.id);
        root.details.send({ id: about.id });
        root.open();
    }

    implicitWidth: 520
    message: details.problem
    acceptText: qsTr("Enable")
    acceptEnabled: details.succeeded
    onAccepted: enable.send({ id: plugin.id, fingerprint: plugin.fingerprint })

    Spinner {
        Layout.alignment: Qt.AlignHCenter
        visible: root.details.busy
    }
    ScrollPane {
        objectName: "enableReview"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 380)
        visible: root.details.succeeded
        padding: 0
        spacing: Theme.spaceM

        Disclosure { plugin: root.plugin }
    }
}
