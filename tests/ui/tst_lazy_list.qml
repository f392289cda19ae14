pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtTest
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Testing

TestCase {
    id: root

    name: "LazyList"
    width: 400
    height: 400
    visible: true
    when: windowShown

    function initTestCase() {
        app.addSilentRuntime();
    }

    function init() {
        failOnWarning(/^(?!QUnifiedTimer)/);
    }

    function shown(properties) {
        const page = createTemporaryObject(sample, root, properties);
        verify(waitForRendering(page));
        return page;
    }

    function focused() {
        return root.Window.activeFocusItem.objectName;
    }

    function test_tab_skips_nothing_data() {
        return [
            { tag: "faster than the frames", rowHeight: 30, every: 1 },
            { tag: "rows taller than the window", rowHeight: 3000, every: 1 },
            { tag: "most rows without a control", rowHeight: 100, every: 25 }
        ];
    }

    function test_tab_skips_nothing({ rowHeight, every }) {
        const stops = Array.from({ length: 100 / every }, (_, n) => n * every + Math.floor(every / 2));
        const properties = { heightOf: index => index ? rowHeight : 30, isStop: index => stops.includes(index) };
        const names = ["before", ...stops.map(String), "after"];
        for (const modifier of [Qt.NoModifier, Qt.ShiftModifier]) {
            const page = shown(properties);
            findChild(page, names[0]).forceActiveFocus();
            for (const name of names.slice(1)) {
                keyClick(Qt.Key_Tab, modifier);
                compare(focused(), name);
            }
            page.visible = false;
            names.reverse();
        }
    }

    function test_an_entry_that_is_jumped_to_stays_in_sight() {
        const page = shown({ heightOf: index => index < 50 ? 20 : 150 });
        const control = page.list.itemAt(80).children[0];
        control.forceActiveFocus();
        verify(waitForRendering(page));
        const top = control.mapToItem(page, 0, 0).y;
        verify(top >= 0 && top + control.height <= page.height, `It is at ${top}`);
    }

    function test_it_follows_a_move_another_model_and_none() {
        const [first, second] = [3, 5].map(count => {
            const model = createTemporaryObject(labels, root);
            for (let n = 0; n < count; ++n)
                model.append({ label: `${n} of ${count}` });
            return model;
        });
        const list = createTemporaryObject(labelled, root, { model: first });
        compare(list.itemAt(1).label, "1 of 3");
        list.model = second;
        compare(list.itemAt(1).label, "1 of 5");
        first.remove(0);
        compare(list.count, 5);
        second.move(0, 4, 1);
        compare(list.itemAt(1).label, "2 of 5");
        list.model = null;
        compare(list.count, 0);
    }

    Harness { id: app }
    Component {
        id: labels

        ListModel {}
    }
    Component {
        id: labelled

        LazyList {
            delegate: Item { required property string label }
        }
    }
    Component {
        id: sample

        ScrollPane {
            id: page

            readonly property alias list: list
            property var heightOf
            property var isStop: () => true

            width: 400
            height: 400

            Item {
                objectName: "before"
                activeFocusOnTab: true
            }
            LazyList {
                id: list

                Layout.fillWidth: true
                count: 100
                delegate: Item {
                    id: row

                    required property int index

                    height: page.heightOf(index)

                    Item {
                        objectName: row.index
                        height: 20
                        activeFocusOnTab: page.isStop(row.index)
                    }
                }
            }
            Item {
                objectName: "after"
                activeFocusOnTab: true
            }
        }
    }
}
