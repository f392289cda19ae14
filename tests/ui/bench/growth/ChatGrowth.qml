import QtQuick

// Sessions, and what happens in them.
GrowthTest {
    name: "Chat"

    readonly property var neverFull: merged(unasked, { models: { providers: { test: { models: [{ id: "scripted", contextWindow: 50000000 }] } } } })

    function sending(message) {
        click("composer");
        type(message);
        return pressing(Qt.Key_Return);
    }

    function scriptTurn(toolCalls) {
        app.script({ toolCalls });
        app.script({ text: "All done" });
    }

    function test_sessions() {
        subject(300, "sessions", size => {
            start();
            const line = n => JSON.stringify({ type: "message", message: { role: "user", content: `About topic${n}x` } });
            times(size, n => call("sessions.import", { data: Qt.btoa(line(n)) }));
            reopen();
            flat("Open one", clicking(`About topic${size - 3}x`, "sessionList"), showing(`topic${size - 3}x`, "timeline"));
            const list = find("sessionList");
            const listed = list.count;
            flat("Load more of the list", scrollingDown(list), () => list.count > listed);
            flat("Search for a common word", typing("about", "sessionSearch"), () => all("searchHit").length > 5);
            flat("Search for a rare one", typing(" topic7x"), () => all("searchHit").length === 1);
            click("clearSearch");
            app.script({ text: "All done" });
            flat("A turn", sending("Hi"), showing("All done", "timeline"));
            linear("Open the finder", pressing(Qt.Key_K, Qt.ControlModifier), having("finderResults"));
            linear("Find one", typing(`c${size - 9}x`), () => find("finderResults").count === 1);
        });
    }

    function test_calls_in_a_turn() {
        subject(30, "tool calls in a turn", size => {
            start(neverFull);
            times(size, n => app.writeFile(`f${n}.txt`, lines(20)));
            scriptTurn(times(size, n => n % 2 ? { name: "exec", arguments: { command: `cat f${n}.txt` } }
                                              : { name: "edit_file", arguments: { path: `f${n}.txt`, oldText: "Line 7 ", newText: "Row " } }));
            linear("Watch them run", sending("Go"), showing("All done", "timeline"));
            click("newSession");
            linear("Open the session", clicking("Go", "sessionList"), showing("All done", "timeline"));
            linear("List the changed files", clicking("turnChangesHeader"), having("change:f0.txt"));
            linear("Undo them", clicking("undoTurn"), () => all("redoTurn").length > 0 && app.readFile("f0.txt") === lines(20));
        });
    }

    function test_diff() {
        subject(200, "lines in a diff and in a command's output", size => {
            start(neverFull);
            scriptTurn([{ name: "write_file", arguments: { path: "a.txt", content: lines(size) } }]);
            linear("Show the diff", sending("Write"), showing("All done", "timeline"));
            const showingMore = () => clicking(see("Show more (", "toolCard").text, "toolCard");
            for (let shown = 16; shown + 200 < size; shown += 200)
                showingMore()();
            flat("Unfold the last of it", showingMore(), showing(`Line ${size - 1} of`, "toolCard"));
            scriptTurn([{ name: "exec", arguments: { command: `seq ${100 * size}` } }]);
            linear("Show 100 times as much output", sending("Count"), showing(`${100 * size - 1}\n`, "timeline"));
            flat("Show earlier output", clicking("Show earlier output"), showing(`${100 * size - 99}\n`, "timeline"));
        });
    }

    function test_message() {
        subject(500, "lines in a message", size => {
            start(neverFull);
            linear("Paste it", pasting(lines(size), "composer"), showing(`Line ${size - 1} of`, "composer"));
            flat("Type after it", typing("End"), showing("\nEnd", "composer"));
            const blocks = n => `## Part ${n}\n\nSome **bold** text.\n\n- one\n- two\n\n\`\`\`js\nlet a = ${n};\n\`\`\`\n\n`;
            app.script({ text: `${times(size / 10, blocks).join("")}All done` });
            linear("Send it, and get as long a reply", pressing(Qt.Key_Return), showing("All done", "timeline"));
            app.script({ text: `| A | B |\n|---|---|\n${times(size / 10, n => `| ${n} | cell |\n`).join("")}\n\`\`\`py\n${lines(size)}\`\`\`\n\nThe end` });
            linear("A reply with a table and code", sending("More"), showing("The end", "timeline"));
        });
    }

    function test_requests() {
        subject(20, "waiting requests", size => {
            start();
            const badge = count => () => call("exec.approval.list").length === count && find("Approvals").badge === count;
            linear("They arrive", () => times(size, n => callTool("exec", { command: `touch f${n}` }, `s${n}`)), badge(size));
            flat("Open Approvals", opening("Approvals"), showing("touch f", "subject"));
            flat("Allow one", clicking("allowOnce"), badge(size - 1));
            find("records").forceActiveFocus();
            linear("Select all", pressing(Qt.Key_A, Qt.ControlModifier), having(`Deny ${size - 1}`));
            flat("Read on", clicking("showUnseen"), () => find("selectedCards").contentY > 0);
            linear("Clear the selection", clicking("clearSelection"), having("allowOnce"));
            const allow = ({ id }) => app.post("exec.approval.resolve", { id, decision: "allow-always" });
            const waiting = call("exec.approval.list");
            linear("All are allowed for good", () => waiting.forEach(allow), showing("Nothing is waiting"));
            linear("Open the history", choosingTab(1), having("callRow"));
            linear("List the saved rules", choosingTab(2), having("removeRule"));
        });
    }

    function test_command_line() {
        subject(10, "commands in a line that asks", size => {
            start();
            openPanel("Approvals");
            const command = times(size, n => `touch f${n}`).join(" && ");
            linear("Show its card", () => callTool("exec", { command }), showing(`f${size - 1}`, "subject"));
            linear("Deny it", clicking("deny"), showing("Nothing is waiting"));
        });
    }

    function test_log() {
        subject(500, "calls in the log", size => {
            start(unasked);
            app.writeFile("a.txt", lines(20));
            tool("exec", { command: "echo needle" });
            times(size, () => tool("read_file", { path: "a.txt" }));
            const rows = count => () => find("records").count === count;
            flat("Open Logs", opening("Logs"), showing("Line 19 of", "callOutput"));
            flat("Load earlier calls", scrollingDown(find("records")), () => find("records").count > 100);
            linear("Search", typing("needle", "logSearch"), rows(1));
            flat("End the search", pressing(Qt.Key_Escape), rows(100));
            flat("One more call", () => callTool("list_dir", {}), showing("list_dir", "detail"));
            click("stateFilter");
            type("F");
            linear("Filter by state", pressing(Qt.Key_Return), showing("No call matches"));
            tool("exec", { command: `seq ${100 * size}; exec sleep 600`, background: true });
            flat("A process with 100 lines for each", choosingTab(1), showing(`${100 * size - 1}\n`, "processOutput"));
        });
    }
}
