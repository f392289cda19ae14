import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// The tabs under a detail's header.
ColumnLayout {
    property alias labels: tabs.labels
    property alias currentIndex: tabs.currentIndex

    Layout.fillHeight: false
    spacing: 0

    SegmentedControl {
        id: tabs

        objectName: "detailTabs"
        Layout.alignment: Qt.AlignHCenter
        Layout.margins: Theme.spaceS
        onActivated: index => currentIndex = index
    }
    Divider { Layout.fillWidth: true }
}
