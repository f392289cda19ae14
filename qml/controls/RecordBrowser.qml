import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Theme

// A list beside the detail of its current record: the one that the user chose, or else the first.
FocusScope {
    id: root

    required property RecordList list
    required property Component delegate
    required property Component detail
    // What a screen reader calls the list.
    required property string listName
    property int listWidth: Theme.sidebarWidth
    property string emptyIcon: "inbox"
    property string emptyTitle
    property string emptyMessage
    readonly property string currentKey: chosen.found ? chosen.key : list.firstKey
    readonly property alias current: currentRecord.record

    signal endReached

    function choose(key: string) {
        chosen.key = key;
        root.focusList();
    }

    function focusList() {
        view.forceActiveFocus();
    }

    function showFirst() {
        chosen.key = "";
        view.positionViewAtBeginning();
    }

    function reveal(key: string) {
        root.choose(key);
        view.positionViewAtIndex(root.list.rowOf(root.currentKey), ListView.Contain);
    }

    function step(rows: int) {
        const row = Math.max(0, Math.min(root.list.count - 1, root.list.rowOf(root.currentKey) + rows));
        root.reveal(root.list.keyAt(row));
    }

    Lookup {
        id: chosen

        list: root.list
    }
    Lookup {
        id: currentRecord

        list: root.list
        key: root.currentKey
        // The focus may have been on the detail that is going.
        onFoundChanged: view.focus = true
    }
    RowLayout {
        anchors.fill: parent
        visible: root.list.count > 0
        spacing: 0

        Rectangle {
            Layout.preferredWidth: root.listWidth
            Layout.fillHeight: true
            color: Theme.colors.sidebar

            ItemList {
                id: view

                objectName: "records"
                anchors.fill: parent
                anchors.topMargin: Theme.spaceS
                focus: true
                model: root.list
                delegate: root.delegate
                currentIndex: -1
                keyNavigationEnabled: false
                // The cache is filled between frames, and Qt loses track of a row that goes meanwhile.
                cacheBuffer: 0
                displayMarginBeginning: Theme.controlHeight
                displayMarginEnd: Theme.controlHeight
                Accessible.name: root.listName
                onAtYEndChanged: {
                    if (atYEnd && !atYBeginning)
                        root.endReached();
                }
                Keys.onPressed: event => {
                    const rows = ({
                        [Qt.Key_Up]: -1,
                        [Qt.Key_Down]: 1,
                        [Qt.Key_PageUp]: -10,
                        [Qt.Key_PageDown]: 10,
                        [Qt.Key_Home]: -count,
                        [Qt.Key_End]: count
                    })[event.key];
                    event.accepted = rows !== undefined;
                    if (event.accepted)
                        root.step(rows);
                }
            }
        }
        Divider { Layout.fillHeight: true }
        Lazy {
            objectName: "detail"
            Layout.fillWidth: true
            Layout.fillHeight: true
            active: currentRecord.found
            sourceComponent: root.detail
        }
    }
    ListPlaceholder {
        anchors.fill: parent
        list: root.list
        emptyIcon: root.emptyIcon
        emptyTitle: root.emptyTitle
        emptyMessage: root.emptyMessage
    }
}
