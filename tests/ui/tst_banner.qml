import QtQuick
import QtQuick.Layouts
import QtTest
import Wheelhouse.Controls
import Wheelhouse.Testing

// A banner is often laid out while it is hidden, or before its column has a width.
TestCase {
    id: root

    name: "Banner"
    when: windowShown
    visible: true
    width: 500
    height: 400

    Harness { id: app }
    Component {
        id: page

        ColumnLayout {
            readonly property alias banner: banner

            Banner {
                id: banner

                Layout.fillWidth: true
                visible: false
                iconName: ""
                title: "The sandbox is unavailable"
                text: "Commands are refused until it works. Install the package bubblewrap, then try again."

                Button { text: "Try again" }
            }
        }
    }

    function initTestCase() {
        app.addSilentRuntime();
    }

    function test_staysLow_data() {
        return [0, 10, 60, 130, 500].map(width => ({ tag: `from ${width}`, width }));
    }

    function test_staysLow(data) {
        failOnWarning(/./);
        const column = createTemporaryObject(page, root, { width: data.width });
        verify(waitForItemPolished(column));
        column.banner.visible = true;
        verify(waitForItemPolished(column));
        verify(column.banner.implicitHeight < 400, `${column.banner.implicitHeight} high`);
        column.width = 500;
        tryVerify(() => column.banner.height < 100);
    }
}
