import QtQuick
import Wheelhouse.App
import Wheelhouse.Testing
import "../../plugins"

// Times the steps of a subject at a usual size and at ten times that, each in a window of its own.
PluginsTest {
    id: root

    // For sorting, indexes, and caches that the larger size outgrows.
    readonly property int tolerance: 2
    readonly property int noiseMs: 30
    readonly property int noticedMs: 100
    readonly property var unasked: ({ tools: { exec: { security: "full", ask: "off" } } })
    readonly property Stopwatch watch: Stopwatch {}
    property var costs: []

    patience: 15000

    function initTestCase() {
        root.printRow("Processor time in ms", ["Usual", "Tenfold", "Ratio", "Job", "Window", "Stall"], "");
    }

    function printRow(title, cells, note) {
        root.watch.printLine(title.padEnd(48) + cells.map(cell => String(cell).padStart(9)).join("") + note);
    }

    function costsAt(size, steps) {
        root.app.reset();
        root.costs = [];
        steps(size);
        return root.costs;
    }

    // The last two columns are of the window's thread: its work at the larger size, and the longest piece at either.
    function subject(size, unit, steps) {
        root.watch.printLine(`${size} ${unit}`);
        const usual = root.costsAt(size, steps);
        root.costsAt(10 * size, steps).forEach(({ work, jobRatio, process, window, stall: tenfoldStall }, step) => {
            const before = usual[step].process;
            const stall = Math.max(usual[step].stall, tenfoldStall);
            const isSteep = process > before * jobRatio * root.tolerance + root.noiseMs;
            root.printRow(`  ${work}`,
                          [before.toFixed(0), process.toFixed(0), (process / before).toFixed(1), jobRatio, window.toFixed(0), stall.toFixed(0)],
                          (isSteep ? "  too steep" : "") + (stall > root.noticedMs ? "  stalls" : ""));
        });
    }

    // Counts from `act` until the window rests and `isShown` holds, without what it costs to look.
    function measure(work, jobRatio, act, isShown) {
        const deadline = Date.now() + root.patience;
        gc();
        root.watch.stopAtRest();
        root.watch.start();
        act();
        for (root.watch.stopAtRest(); !isShown(); root.watch.stopAtRest()) {
            if (Date.now() > deadline)
                root.fail(`"${work}" did not show its result. The window shows: ${root.app.visibleText(null)}`);
            root.watch.start();
        }
        root.costs.push(Object.assign({ work, jobRatio }, root.watch.take()));
    }

    // Work that has no need to look at all of the subject.
    function flat(work, act, isShown) {
        root.measure(work, 1, act, isShown);
    }

    // Work on all of it.
    function linear(work, act, isShown) {
        root.measure(work, 10, act, isShown);
    }

    // Each of these finds its target at once, and gives the act.
    function clicking(name, scope) {
        const item = root.reach(() => root.all(name, scope)[0], `"${name}"`);
        return () => root.mouseClick(item);
    }

    function opening(panel) {
        return root.clicking(`rail:${panel}`);
    }

    function choosingTab(index, tabs) {
        return root.clicking(`segment:${index}`, tabs ?? "panelTabs");
    }

    function typing(text, field) {
        if (field)
            root.find(field).forceActiveFocus();
        return () => root.type(text);
    }

    function pressing(key, modifiers) {
        return () => root.keyClick(key, modifiers ?? Qt.NoModifier);
    }

    function pasting(text, field) {
        root.find(field).forceActiveFocus();
        Desktop.copy(text);
        return root.pressing(Qt.Key_V, Qt.ControlModifier);
    }

    // As a drag of the scroll bar to the end of the view that holds `item`.
    function scrollingDown(item) {
        let view = item;
        while (view.contentY === undefined)
            view = view.parent;
        return () => view.contentY = view.originY + Math.max(0, view.contentHeight + view.bottomMargin - view.height);
    }

    // These give the check.
    function showing(text, scope) {
        return () => root.allContaining(text, scope).length > 0;
    }

    function having(name, scope) {
        return () => root.all(name, scope).length > 0;
    }

    function lacking(name, scope) {
        return () => root.all(name, scope).length === 0;
    }

    function times(count, make) {
        return Array.from({ length: count }, (_, index) => make(index));
    }

    function table(count, entry) {
        return root.times(count, entry).reduce((all, [key, value]) => Object.assign(all, { [key]: value }), {});
    }

    // Numbered lines of about 50 characters, no two alike.
    function lines(count) {
        return root.times(count, n => `Line ${n} of the text has a few ordinary words.\n`).join("");
    }

    function tool(name, args, sessionKey) {
        const result = root.call("tools.invoke", { name, args, sessionKey: sessionKey ?? "main" });
        root.verify(!result.isError, result.text);
        return result;
    }
}
