import QtQuick
import Wheelhouse.Testing

WindowTest {
    name: "Logs"

    function startOnPanel() {
        start({ tools: { exec: { security: "full", ask: "off" } } });
        openPanel("Logs");
        see("No tool calls yet");
    }

    function run(command, more) {
        return call("tools.invoke", { name: "exec", args: Object.assign({ command }, more) });
    }

    function expectCount(count) {
        const list = find("records");
        until(() => list.count === count, `${count} rows`);
    }

    function test_call_is_live_from_start_to_end() {
        startOnPanel();
        callTool("exec", { command: "mkfifo gate; echo early-$((1 + 1)); cat gate; exit 3", yieldMs: 60000 });
        find("Running", "callRow");
        see("early-2", "callOutput");

        run("echo late > gate");
        click("mkfifo gate; echo early-$((1 + 1)); cat gate; exit 3", "records");
        see("late", "callOutput");
        const detail = find("detail");
        for (const text of ["main", "Duration", "Exit code", "3"])
            find(text, detail);
        see('"yieldMs":60000', detail);
    }

    function test_the_arguments_get_the_height_that_they_need() {
        start({ tools: { exec: { security: "full", ask: "off" } } });
        run("echo hello there");
        openPanel("Logs");
        const text = see('{"command"', "detail");
        const box = text.parent.parent;
        until(() => text.lineCount === 1 && box.height > text.height && box.height < 3 * text.height, "a box of one line");
    }

    function test_search_and_filters() {
        startOnPanel();
        run("echo needle-$((2 + 2))");
        run("echo hay");
        call("tools.invoke", { name: "read_file", args: { path: "missing.txt" } });
        expectCount(3);

        keyClick(Qt.Key_F, Qt.ControlModifier);
        type("NEEDLE-4");
        expectCount(1);
        run("echo more hay");
        run("echo another needle-4");
        expectCount(2);
        type("x");
        see("No call matches");
        keyClick(Qt.Key_Escape);
        expectCount(5);

        click("stateFilter");
        type("F");
        keyClick(Qt.Key_Return);
        expectCount(1);
        see("missing.txt", "callRow");

        click("toolFilter");
        click("exec");
        see("No call matches");
    }

    function test_a_period_narrows_the_list() {
        startOnPanel();
        run("echo hay");
        const made = new Date(call("tools.log").calls[0].createdAtMs);
        for (const [period, daysLater, count] of [["Last week", 0, 0], ["Last week", 7, 1], ["Last week", 14, 0], ["Yesterday", 1, 1],
                                                  ["Today", 1, 0], ["This week", 0, 1], ["Earlier", 1, 0], ["Earlier", 70, 1]]) {
            const filter = find("periodFilter");
            filter.activated(Array.from(filter.model).indexOf(period));
            filter.now = new Date(made.getFullYear(), made.getMonth(), made.getDate() + daysLater);
            until(() => all("callRow").length === count, `${count} rows for ${period}, ${daysLater} days later`);
        }
    }

    function test_a_period_includes_its_start_and_not_its_end() {
        startOnPanel();
        run("echo one");
        const { createdAtMs, seq } = call("tools.log").calls[0];
        const count = params => call("tools.log", params).calls.length;
        compare(count({ sinceMs: createdAtMs, untilMs: createdAtMs + 1 }), 1);
        compare(count({ sinceMs: createdAtMs + 1 }), 0);
        compare(count({ untilMs: createdAtMs }), 0);
        compare(count({ untilMs: createdAtMs + 1, before: seq }), 0);
    }

    function test_pause_holds_the_list() {
        startOnPanel();
        run("echo before");
        expectCount(1);
        click("pauseLog");
        run("echo meanwhile");
        call("health");
        compare(find("records").count, 1);
        click("Follow");
        see("meanwhile", "callOutput");
        expectCount(2);
    }

    function test_older_calls_come_a_page_at_a_time() {
        startOnPanel();
        run("echo oldest");
        for (let index = 0; index < 129; ++index)
            callTool("list_dir", { path: "." });
        until(() => call("tools.log", { states: ["done"] }).calls.length === 130);
        expectCount(100);
        const list = find("records");
        verify(list.atYBeginning);
        list.forceActiveFocus();
        keyClick(Qt.Key_End);
        expectCount(130);
        keyClick(Qt.Key_End);
        see("oldest", "callOutput");
    }

    function test_deleted_session_takes_its_calls_along() {
        startOnPanel();
        const key = call("sessions.create", { label: "Errands" }).key;
        call("tools.invoke", { name: "list_dir", args: { path: "." }, sessionKey: key });
        see("Errands", "callRow");
        call("sessions.delete", { key });
        see("No tool calls yet");
    }

    function test_background_process_shows_output_and_can_be_killed() {
        startOnPanel();
        run("mkfifo gate; echo up-$((1 + 1)); cat gate; cat gate", { background: true });
        click("Processes (1)");
        see("up-2", "processOutput");
        run("echo request > gate");
        see("request", "processOutput");

        click("killProcess");
        find("Killed", "records");
        gone("killProcess");
        compare(call("processes.list").processes[0].status, "killed");
    }
}
