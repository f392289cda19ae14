pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

Card {
    id: root

    required property ConfigForm form
    required property string providerId
    // Its entry in `providers.list`, if it has one.
    required property var about
    required property bool open
    readonly property var path: ["models", "providers", providerId]
    readonly property var typed: form.draft.models?.providers?.[providerId] ?? {}
    readonly property var saved: form.values.models?.providers?.[providerId] ?? {}
    // A test sends only what was typed: the runtime has the rest, with its variables and secrets.
    readonly property var typedKeys: Array.of("baseUrl", "apiKey").filter(key => typed[key] && typed[key] !== saved[key])
    readonly property bool testable: !typedKeys.some(key => String(typed[key]).includes("${"))

    signal openRequested(open: bool)

    function reveal(name: string): bool {
        const own = form.nameOf(root.path);
        if (name !== own && !name.startsWith(`${own}.`))
            return false;
        root.openRequested(true);
        return (fields.item as FormView).reveal(name === own ? `${own}.baseUrl` : name);
    }

    function testConnection() {
        const params = { provider: root.providerId };
        for (const key of root.typedKeys)
            params[key] = root.typed[key];
        test.send(params);
    }

    objectName: `provider:${providerId}`
    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * column.y

    Connections {
        target: root.form

        function onEdited() {
            test.reset();
        }
    }
    Request {
        id: test

        method: "providers.test"
    }
    ColumnLayout {
        id: column

        x: Theme.spaceM
        y: 10
        width: root.width - 2 * x
        spacing: Theme.spaceS

        RowLayout {
            spacing: Theme.spaceS

            Pressable {
                id: heading

                objectName: "openProvider"
                Layout.fillWidth: true
                implicitHeight: implicitContentHeight
                text: root.about.name ?? root.providerId
                onClicked: root.openRequested(!root.open)

                contentItem: RowLayout {
                    spacing: Theme.spaceS

                    Icon { name: root.open ? "chevron-down" : "chevron-right" }
                    Caption {
                        label: heading.text
                        help: root.about.baseUrl ?? ""
                        // A height that follows the width sends the layouts around it into a loop.
                        wrapMode: Text.NoWrap
                        edited: root.form.dirty && JSON.stringify(root.typed) !== JSON.stringify(root.saved)
                    }
                }
                background: Item {
                    FocusRing { visible: heading.visualFocus }
                }
            }
            Badge {
                readonly property bool hasKey: (root.about.keySource ?? "none") !== "none"

                visible: hasKey || root.about.needsKey === true
                text: !hasKey ? qsTr("No key") : root.about.keySource === "saved" ? qsTr("Key saved") : qsTr("Key in environment")
                iconName: "key-round"
                tone: hasKey ? "neutral" : "ask"
            }
            Button {
                objectName: "testProvider"
                enabled: root.testable && !test.busy
                text: test.busy ? qsTr("Testing…") : root.testable ? qsTr("Test") : qsTr("Save to test")
                iconName: "plug-zap"
                compact: true
                onClicked: root.testConnection()
            }
            IconButton {
                objectName: "removeProvider"
                text: qsTr("Remove this provider")
                iconName: "trash-2"
                compact: true
                onClicked: root.form.unset(root.path)
            }
        }
        Banner {
            Layout.fillWidth: true
            visible: test.succeeded || test.problem !== ""
            tone: test.succeeded ? "allow" : "deny"
            iconName: test.succeeded ? "circle-check" : "triangle-alert"
            text: test.succeeded ? qsTr("Connected. Models on offer: %1").arg(test.result.models.length) : test.problem
        }
        Divider {
            Layout.fillWidth: true
            visible: root.open
        }
        Lazy {
            id: fields

            Layout.fillWidth: true
            Layout.leftMargin: Theme.spaceXs
            visible: active
            active: root.open

            sourceComponent: FormView {
                form: root.form
                path: root.path
            }
        }
    }
}
