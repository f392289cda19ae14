import QtQuick
import QtTest
import Wheelhouse.App.Forms

// A form with a schema that is not the config's.
TestCase {
    id: root

    property int seed: 7
    property var sent: []

    function random(count) {
        root.seed = root.seed * 16807 % 2147483647;
        return root.seed % count;
    }

    function applied(values, edits) {
        const result = JSON.parse(JSON.stringify(values));
        for (const { path, value } of edits) {
            const holder = path.slice(0, -1).reduce((inner, key) => inner[key] = inner[key] ?? {}, result);
            holder[path[path.length - 1]] = value;
        }
        return JSON.parse(JSON.stringify(result));
    }

    function randomEdit() {
        return { path: ["items", `k${root.random(3)}`, ["b", "a"][root.random(2)]], value: root.random(4) || undefined };
    }

    function valueAt(values, path) {
        return path.reduce((inner, key) => inner?.[key], values);
    }

    name: "FormModel"

    Form {
        id: form

        schema: ({
            type: "object",
            fields: [{
                key: "items", type: "map", label: "Items",
                item: { key: "", type: "object", fields: [{ key: "b", type: "number", default: 9 }, { key: "a", type: "number" }] }
            }]
        })
        onSaveRequested: edits => root.sent = edits
    }
    Repeater {
        id: rows

        model: FormRows {
            form: form
            path: ["items", "k0"]
            inherits: [["items", "k1"]]
        }

        Item {
            required property string name
            required property string fallback
        }
    }

    function init() {
        form.discard();
        form.values = { items: { k0: {}, k1: { a: 5 }, k2: {} } };
    }

    function test_rowsKeepTheSchemasOrderAndShowWhatIsInherited() {
        compare([0, 1].map(index => `${rows.itemAt(index).name}=${rows.itemAt(index).fallback}`), ["items.k0.b=9", "items.k0.a=5"]);
    }

    function test_randomEditsOnBothSidesLoseNothingUnannounced() {
        for (let round = 0; round < 300; ++round) {
            const before = form.values;
            const mine = randomEdit();
            const theirs = randomEdit();
            const changes = ({ path, value }) => valueAt(before, path) !== value;
            if (mine.value === undefined)
                form.unset(mine.path);
            else
                form.set(mine.path, mine.value);
            form.values = applied(before, [theirs]);

            const clash = changes(mine) && changes(theirs) && String(mine.path) === String(theirs.path) && mine.value !== theirs.value;
            compare(form.conflicts.length, clash ? 1 : 0);
            root.sent = [];
            form.save();
            verify(!clash || root.sent.length === 0);
            form.keepMine();
            form.save();
            verify(root.sent.length <= 1);
            form.values = applied(form.values, root.sent);
            compare(form.values, applied(before, changes(mine) ? [theirs, mine] : [theirs]));
            verify(!form.dirty);
        }
    }

    function test_randomListEditsLeaveEachItemItsSecret() {
        for (let round = 0; round < 200; ++round) {
            const stored = [0, 1, 2, 3].map(secret => ({ name: 0, secret }));
            const expected = JSON.parse(JSON.stringify(stored));
            form.discard();
            form.values = { list: stored.map(() => ({ name: 0, secret: "masked" })) };
            for (let step = 1; step <= 4; ++step) {
                const index = random(expected.length + 1);
                if (index === expected.length) {
                    expected.push({ name: step });
                    form.set(["list", String(index), "name"], step);
                } else if (random(2)) {
                    expected.splice(index, 1);
                    form.unset(["list", String(index)]);
                } else {
                    expected[index].name = step;
                    form.set(["list", String(index), "name"], step);
                }
            }
            root.sent = [];
            form.save();
            for (const { path, value } of root.sent) {
                if (path.length === 3)
                    stored[path[1]].name = value;
                else if (value === undefined)
                    stored.splice(path[1], 1);
                else
                    stored[path[1]] = value;
            }
            compare(JSON.stringify(stored), JSON.stringify(expected));
        }
    }
}
