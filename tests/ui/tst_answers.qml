import QtQuick
import Wheelhouse.Testing

// Each kind of answer, from the click to what runs afterwards.
WindowTest {
    name: "Answers"

    function askInTurn(command) {
        app.script({ toolCalls: [{ name: "exec", arguments: { command } }] });
        app.script({ text: "Closing words" });
        start();
        send("Go");
    }

    function runsUnasked(command, sessionKey) {
        verify(!call("tools.invoke", { name: "exec", args: { command }, sessionKey }).isError);
    }

    function toolResultSent() {
        return app.requests()[1].messages.find(message => message.role === "tool").content;
    }

    function test_for_this_session() {
        askInTurn("touch made");
        const sessionKey = until(() => call("exec.approval.list")[0]).request.sessionKey;
        click("allowLonger");
        find("touch made", "rulesToSave");
        click("Allow for this session");
        see("Allowed for the session in the window", "timeline");
        see("Closing words");
        runsUnasked("touch made", sessionKey);

        openPanel("Approvals");
        click("Saved rules");
        find("in one session", "detail");
        ask("touch made", "another");
    }

    function test_for_a_time() {
        askInTurn("touch made");
        click("allowLonger");
        click("15 min");
        click("Allow for 15 minutes");
        see("Allowed for a time in the window", "timeline");
        const [grant] = call("grants.list").grants;
        compare(grant.expiresAtMs - grant.createdAtMs, 15 * 60000);
        runsUnasked("touch made", "another");

        openPanel("Approvals");
        click("Saved rules");
        see("until ", "detail");
    }

    function test_a_command_that_keeps_being_allowed_offers_its_rule_data() {
        return [
            { tag: "same", commands: ["touch a", "touch a", "touch a", "touch a"], hint: "allowed this 3 times", rule: "touch a" },
            { tag: "alike", commands: ["git init a", "git init b", "git init c", "git init d"], hint: "like this 3 times", rule: "git init *" }
        ];
    }

    function test_a_command_that_keeps_being_allowed_offers_its_rule({ commands, hint, rule }) {
        start();
        openPanel("Approvals");
        for (const command of commands.slice(0, 3)) {
            ask(command);
            reach(() => all("allowOnce")[0]);
            compare(all("ruleHint").length, 0);
            click("allowOnce");
            until(() => call("tools.log").calls[0].state === "done", "the command to end");
            gone("approvalCard");
        }
        ask(commands[3]);
        see(hint, "ruleHint");
        ask("mkdir other");
        click("mkdir other", "records");
        gone("ruleHint");
        click(commands[3], "records");
        click("makeRule");
        find(rule, "rulesToSave");
        compare(call("grants.list").grants, []);
        click("Always allow");
        until(() => call("grants.list").grants[0]?.pattern === rule, "the rule");
        runsUnasked(commands[0], "another");
    }

    function test_always_saves_the_width_picked_data() {
        return [
            { tag: "Exactly this", rule: "git init one", passes: "git init one", asks: "git init two" },
            { tag: "The subcommand", rule: "git init *", passes: "git init two", asks: "git gc" },
            { tag: "The whole program", command: "touch one", rule: "touch *", passes: "touch two", asks: "mkdir three" }
        ];
    }

    function test_always_saves_the_width_picked(row) {
        askInTurn(row.command ?? "git init one");
        click("allowLonger");
        click("Always");
        click(row.tag);
        find(row.rule, find("rulesToSave"));
        compare(call("grants.list").grants, []);
        click("Always allow");
        see("Always allowed in the window", "timeline");
        compare(call("grants.list").grants.map(grant => grant.pattern), [row.rule]);
        // Two of the same `git init` at once would fight over its lock.
        see("Closing words");
        runsUnasked(row.passes, "another");
        ask(row.asks, "another");
    }

    function test_interpreter_gets_no_wildcard() {
        askInTurn("perl -e 1");
        click("allowLonger");
        find("perl -e 1", "rulesToSave");
        compare(all("The whole program").length, 0);
    }

    function test_folder_outside() {
        app.writeFile("../papers/one.txt", "first");
        app.writeFile("../papers/two.txt", "second");
        start();
        openPanel("Approvals");
        callTool("read_file", { path: "../papers/one.txt" });
        click("allowFolder");
        see("~/papers", "rulesToSave");
        compare(all("edit").length, 0);
        click("saveRule");
        see("Nothing is waiting for you");
        verify(call("tools.invoke", { name: "read_file", args: { path: "../papers/two.txt" } }).text.includes("second"));
    }

    function test_edit_then_allow() {
        askInTurn("touch made");
        click("edit");
        compare(all("allowOnce").length, 0);
        type("-by-hand");
        click("allowEdited");
        see("Closing words");
        verify(app.exists("made-by-hand") && !app.exists("made"));
        verify(toolResultSent().includes("touch made-by-hand"));
        see("touch made-by-hand", "toolCard");
        see("Edited and allowed in the window", "toolCard");

        openPanel("Approvals");
        click("History");
        see("touch made-by-hand", "callRow");
        see("Edited and allowed", "callRow");
        find("touch made-by-hand", "editedCommand");
    }

    function test_edit_that_a_rule_denies_is_kept_for_mending() {
        start({ permissions: { commands: { "rm *": "deny" } } });
        openPanel("Approvals");
        ask("touch made\u200b");
        click("edit");
        type("; rm x");
        find("touch made<U+200B>; rm x", "revealedEdit");
        click("allowEdited");
        see("rm *", "answerProblem");
        compare(find("commandEditor").text, "touch made\u200b; rm x");
        click("cancelAnswer");
        gone("answerProblem");
        compare(call("exec.approval.list").length, 1);
    }

    function test_deny_and_stop_the_turn() {
        askInTurn("touch made");
        const runId = until(() => call("exec.approval.list")[0]).request.runId;
        click("denyWithReason");
        type("Wrong track");
        click("denyAndStop");
        compare(call("agent.wait", { runId }).status, "aborted");
        see("Denied in the window: Wrong track", "timeline");
        compare(app.requests().length, 1);
        verify(!app.exists("made"));
    }

    function test_the_keys_named_are_those_of_the_request() {
        start();
        openPanel("Approvals");
        callTool("write_file", { path: "~/outside.txt", content: "x" });
        see("Alt+A allows");
        compare(allContaining("Alt+P").length, 0);
        click("deny");
        ask("touch made");
        see("Alt+P previews");
    }

    // Any warning fails it, and a long reason once made the card's width loop.
    function test_a_long_reason_wraps_within_the_card() {
        askInTurn("mkdir -p out && echo hi > out/a.txt && rm USER.md");
        const reason = see("get picked up from here", "approvalCard");
        reach(() => all("allowOnce")[0]);
        verify(reason.x + reason.width <= reason.parent.width);
    }
}
