import QtQuick

// Jobs, workflows, the canvas and nodes.
GrowthTest {
    name: "Work"

    function test_jobs() {
        subject(20, "jobs, and runs of one", size => {
            start(unasked);
            const payload = { kind: "command", command: "echo $((6 * 7))" };
            const add = n => call("cron.add", { name: `job${n}`, schedule: { kind: "cron", expr: `0 3 29 2 *` }, payload });
            const { id } = times(size, add).pop();
            times(size, () => call("cron.run", { id, wait: true }));
            linear("Open Automations", opening("Automations"), showing("42", "detail"));
            flat("Choose another", clicking(`job${size - 2}`, "records"), showing("It has not run yet"));
            flat("Show the history", clicking(`job${size - 1}`, "records"), showing("42", "detail"));
            flat("Run it", clicking("runJob"), having("Run now"));
            flat("Edit it", clicking("editJob"), having("nextRun"));
        });
    }

    function test_workflow() {
        subject(20, "steps in a workflow", size => {
            start(unasked);
            call("workflow.save", { name: "long", source: `steps:\n${times(size, n => `- id: s${n}\n  run: echo ${n}\n`).join("")}` });
            openPanel("Automations");
            choosingTab(1)();
            linear("Open it", clicking("long"), showing(`s${size - 1}`, "codeText"));
            linear("Run it", clicking("runWorkflow"), having("run:ok"));
            flat("Scroll to its end", scrollingDown(find("run:ok")), having(`step:s${size - 1}:done`));
        });
    }

    function test_canvas() {
        subject(20, "items on the canvas", size => {
            start();
            const rows = times(20, n => ({ x: n, y: n * 7919 % 100 }));
            const kinds = [{ type: "markdown", data: lines(20) }, { type: "table", data: rows }, { type: "bar", data: rows }];
            times(size, n => tool("canvas", Object.assign({ name: `i${n}`, title: `Item ${n}x` }, kinds[n % 3])));
            flat("Open Canvas", opening("Canvas"), having(`card:i${size - 1}`));
            flat("Scroll to the last", scrollingDown(find("board")), having("card:i0"));
            flat("Search", typing("Item 7x", "canvasSearch"), () => find("board").count === 1);
        });
    }

    function test_drawing() {
        subject(1000, "rows in a drawing", size => {
            start();
            openPanel("Canvas");
            const rows = times(size, n => ({ x: n, y: n * 7919 % 1000, z: n % 13 }));
            const shown = {
                table: scope => showing("919", scope),
                line: scope => () => all("plot", scope).some(plot => plot.pointCount > 0),
                markdown: scope => showing("Line 1 of", scope)
            };
            for (const type of Object.keys(shown)) {
                const data = type === "markdown" ? lines(size).replace(/\n/g, "\n\n") : JSON.stringify(rows);
                linear(`Draw a ${type} item`, () => callTool("canvas", { type, name: type, data }), shown[type](`card:${type}`));
                linear("Open it", clicking("openItem", `card:${type}`), shown[type]("itemDetail"));
                linear("Show its source", clicking("Source", "itemDetail"), showing("1", "codeText"));
                click("backToBoard");
            }
        });
    }

    function test_nodes() {
        subject(3, "nodes that ask to pair", size => {
            const token = "a-token-for-the-benchmark";
            start(merged(unasked, { gateway: { auth: { token }, nodes: { pairing: { autoApproveLocal: false } } } }));
            const join = n => `WHEELHOUSE_STATE_DIR=../node${n} WHEELHOUSE_CONFIG_PATH=../node.json "$(dirname "$(readlink /proc/$PPID/exe)")/../../bin/wheelhouse" \
                node run --name box${n} --url ${call("status").gateway.url} --token ${token}`;
            times(size, n => tool("exec", { command: join(n), background: true }));
            until(() => find("Nodes").badge === size, "all requests");
            linear("Open Nodes", opening("Nodes"), () => all("records")[0]?.count === size);
            flat("Pair one", clicking("Pair"), showing("offers commands"));
        });
    }
}
