import QtQuick
import Wheelhouse.Testing

WindowTest {
    name: "Approvals"

    function startOnPanel(config) {
        start(config);
        openPanel("Approvals");
        see("Nothing is waiting for you");
    }

    function test_queue_spans_sessions() {
        startOnPanel();
        ask("touch first", "one");
        ask("touch second", "two");
        ask("touch third", "three");
        compare(find("railCount").text, "3");
        see("touch first", "subject");

        click("touch third", "records");
        see("touch third", "subject");
        click("allowOnce");
        until(() => app.exists("third"));
        see("touch first", "subject");
        compare(find("railCount").text, "2");
        verify(!app.exists("first") && !app.exists("second"));
    }

    function test_parts_have_verdicts_and_risks() {
        startOnPanel();
        ask("ls && rm -r build");
        const card = find("approvalCard");
        const parts = call("exec.approval.list")[0].request.parts;
        compare(parts.map(part => part.decision), ["allow", "ask"]);
        verify(parts[1].risks.length > 0);
        for (const part of parts) {
            for (const text of [part.text, part.reason].concat(part.risks))
                find(text, card);
        }
    }

    function test_card_says_what_led_to_it_where_it_runs_and_for_how_long_it_waits() {
        app.script({ toolCalls: [{ name: "exec", arguments: { command: "touch made" } }] });
        startOnPanel();
        call("chat.send", { sessionKey: "main", message: "Make <b>the</b> file", idempotencyKey: "run" });
        see("Make <b>the</b> file", "origin");
        const where = call("exec.approval.list")[0].request.confinement.text;
        see(`in ~/workspace, ${where}`);
        see("24 h left", "waitingTime");

        openPanel("Logs");
        find(where, find("detail"));
        click("Review request");
        find("approvalCard");
    }

    function test_command_is_shown_whole_and_as_plain_text() {
        startOnPanel();
        const command = `touch '<img src="${app.modelAddress}/x"><b>' ${"long-".repeat(600)}\ntouch end`;
        ask(command);
        const box = find("subject");
        const text = find(command, box);
        until(() => text.contentWidth <= box.width && text.contentHeight <= box.height, "the command to fit its box");
        click("deny");
        see("Nothing is waiting for you");
    }

    function test_hidden_characters_are_spelled_out() {
        startOnPanel();
        ask("touch safe\u202etxt.sh\u200b");
        find("touch safe<U+202E>txt.sh<U+200B>", "subject");
        see("invisible or direction-changing");
    }

    function test_write_shows_its_diff() {
        app.writeFile("../notes.txt", "kept\nold line\n");
        startOnPanel();
        callTool("edit_file", { path: "../notes.txt", oldText: "old line", newText: "new line" });
        const card = find("approvalCard");
        for (const text of ["main wants to change a file", "old line", "new line"])
            find(text, card);
        compare(app.readFile("../notes.txt"), "kept\nold line\n");
        click("allowOnce");
        until(() => app.readFile("../notes.txt") === "kept\nnew line\n");
    }

    function test_always_saves_the_rule_shown_until_it_is_removed() {
        startOnPanel();
        ask("touch again");
        const pattern = call("exec.approval.list")[0].request.always[0].pattern;
        click("allowLonger");
        click("Always");
        find(pattern, find("rulesToSave"));
        click("saveRule");
        until(() => app.exists("again"));
        verify(!call("tools.invoke", { name: "exec", args: { command: "touch again" } }).isError);

        click("Saved rules");
        find(pattern, find("records"));
        click("removeRule");
        see("No saved rules");
        ask("touch again");
    }

    function test_always_is_offered_only_where_it_would_work() {
        startOnPanel({ tools: { exec: { ask: "always" } } });
        ask("touch file");
        find("allowOnce");
        compare(all("allowLonger").length, 0);
    }

    function test_next_card_does_not_catch_a_second_click() {
        startOnPanel();
        ask("touch first", "one");
        ask("touch other", "two");
        const button = find("allowOnce");
        const subject = find("touch first", "subject");
        // Clicks in the very moment when the next request takes the place of the first.
        let enabledAtSwap;
        const noteSwap = () => enabledAtSwap = button.enabled;
        subject.textChanged.connect(noteSwap);
        click("allowOnce");
        mouseClick(button);
        until(() => enabledAtSwap !== undefined, "the next request");
        subject.textChanged.disconnect(noteSwap);
        compare(enabledAtSwap, false);
        compare(call("exec.approval.list").map(approval => approval.request.command), ["touch other"]);
    }

    function test_card_that_moves_waits_again() {
        startOnPanel();
        ask("touch first");
        const button = find("allowOnce");
        until(() => button.enabled);
        let disarmed = false;
        const note = () => disarmed = true;
        button.enabledChanged.connect(note);
        // The notice of a broken config pushes the panel down.
        app.writeFile(app.configFile, "{ broken");
        until(() => disarmed, "the moved button to be disabled");
        button.enabledChanged.disconnect(note);
        until(() => button.enabled);
    }

    function test_next_request_is_shown_from_its_top() {
        startOnPanel();
        ask("touch first\n".repeat(80), "one");
        ask("touch other\n".repeat(80), "two");
        click("deny");
        see("touch other", "subject");
        verify(app.bringInReach(find("main wants to run a command")));
    }

    function test_reason_is_not_carried_to_the_next_card() {
        startOnPanel();
        ask("touch first", "one");
        ask("touch other", "two");
        click("denyWithReason");
        type("Only this one");
        click("deny");
        see("touch other", "subject");
        click("denyWithReason");
        compare(find("denyReason").text, "");
    }

    function test_answer_from_elsewhere_closes_the_card_and_enters_the_history() {
        startOnPanel();
        ask("touch first");
        find("approvalCard");
        call("tools.invoke", { name: "list_dir", args: { path: "." } });
        call("exec.approval.resolve", { id: call("exec.approval.list")[0].id, decision: "deny" });
        see("Nothing is waiting for you");

        click("History");
        see("Denied in the window", "callRow");
        compare(all("callRow").length, 1);
    }

    function test_keyboard_alone() {
        start();
        ask("touch first", "one");
        ask("touch other", "two");
        keyClick(Qt.Key_2, Qt.ControlModifier);
        see("touch first", "subject");
        keyClick(Qt.Key_Down);
        see("touch other", "subject");
        const button = find("allowOnce");
        until(() => app.bringInReach(button));
        for (let presses = 0; presses < 5 && !button.activeFocus; ++presses)
            keyClick(Qt.Key_Tab);
        verify(button.activeFocus);
        keyClick(Qt.Key_Return);
        until(() => app.exists("other"));
        verify(!app.exists("first"));
    }
}
