import QtQuick
import Wheelhouse.Testing

WindowTest {
    name: "Permissions"

    function openPage(page) {
        openPanel("Permissions");
        click(page);
    }

    function verdictOn(params) {
        return call("policy.check", params).decision;
    }

    function saveDraft() {
        click("saveDraft");
        gone("saveDraft");
    }

    function addRule(pattern, decision) {
        click("rulePattern");
        type(pattern);
        click(decision, find("ruleDecision"));
        click("addRule");
    }

    function allowOnce(command) {
        callTool("exec", { command });
        const approval = until(() => call("exec.approval.list")[0], "a request");
        call("exec.approval.resolve", { id: approval.id, decision: "allow-once" });
        until(() => call("tools.log").calls[0].state === "done", "the call to end");
    }

    function writeInTurn(path) {
        app.script({ toolCalls: [{ name: "write_file", arguments: { path, content: "x" } }] });
        app.script({ text: `Tried ${path}` });
        openPanel("Sessions");
        send(`Write ${path}`);
        see(`Tried ${path}`);
    }

    function test_aMatrixEditChangesWhatTheNextTurnMayDo() {
        start();
        writeInTurn("first.txt");
        verify(app.exists("first.txt"));

        openPage("Tools");
        click("cell:main:write_file");
        click("choose:deny");
        see("set here", "cell:main:write_file");
        see("1 call that ran would be denied");
        compare(verdictOn({ tool: "write_file" }), "allow");
        click("reviewDraft");
        see("main · write_file");
        click("dialogAccept");
        gone("saveDraft");

        writeInTurn("second.txt");
        verify(!app.exists("second.txt"));
        const offered = app.requests().pop().tools.map(tool => tool.function.name);
        verify(offered.includes("read_file") && !offered.includes("write_file"));
    }

    function test_aCellSaysWhichSettingWins() {
        start({ permissions: { tools: { exec: "deny" } } });
        openPage("Tools");
        click("cell:main:exec");
        click("choose:allow");
        see("permissions.tools holds for all agents", "refusal");
        compare(all("saveDraft").length, 0);
    }

    function test_aProfileIsCopiedChangedAndUsed() {
        start();
        openPage("Profiles");
        click("heading:readonly");
        click("copyProfile");
        click("profileName");
        type("safe");
        keyClick(Qt.Key_Return);
        see("already");
        type("r");
        keyClick(Qt.Key_Return);
        click("cell:safer:exec");
        click("choose:allow");
        click("Tools");
        click("heading:main");
        click("use:safer");
        see("by profile", "cell:main:write_file");
        saveDraft();
        compare(verdictOn({ tool: "exec" }), "allow");
        compare(verdictOn({ tool: "write_file" }), "deny");

        click("Profiles");
        click("heading:safer");
        click("deleteProfile");
        see("limits the tools of main");
    }

    function test_theTesterFollowsTheRules() {
        start();
        openPage("Commands");
        click("testLine");
        type("make all");
        see("Would ask");
        addRule("make *", "Deny");
        see("Would be denied");
        click("ruleChoice", "rule:make *");
        click("choose:allow");
        see("Would run");
        click("discardDraft");
        see("Would ask");

        addRule("a; b", "Allow");
        see("one command of fixed words", "ruleProblem");
        compare(find("rulePattern").text, "a; b");
    }

    function test_aSuggestionIsAddedWithAClick() {
        start();
        for (let round = 0; round < 3; ++round)
            allowOnce("touch a");
        openPage("Commands");
        click("addSuggestion");
        see("3 calls that asked would now run");
        saveDraft();
        call("tools.invoke", { name: "exec", args: { command: "touch a" } });
        openPanel("Sessions");
        openPanel("Permissions");
        see("matched 1 of 4", "rule:touch a");
        click("removeCommandRule");
        saveDraft();
        compare(verdictOn({ command: "touch a" }), "ask");
    }

    function test_aDraftWaitsAfterAnOutsideEdit() {
        start();
        openPage("Commands");
        addRule("make *", "Allow");
        find("saveDraft");
        call("config.set", { path: ["permissions", "commands", "rm *"], value: "deny" });
        see("changed elsewhere");
        verify(!find("saveDraft").enabled);
        click("rebaseDraft");
        saveDraft();
        compare(verdictOn({ command: "make all" }), "allow");
        compare(verdictOn({ command: "rm a" }), "deny");
    }

    function test_aMistakeIsShownWithItsFix() {
        start({ tools: { denied: ["exce"] } });
        openPage("Tools");
        see('Did you mean "exec"?', find("doubts"));
        click("Commands");
        until(() => find("doubts").height < 100, "the notice to fit its text");
    }

    function test_aFindingIsFixedWithAClick() {
        start({ tools: { exec: { security: "full", ask: "off" } } });
        openPage("Audit");
        click("fixFinding", "finding:exec-unasked:main");
        see("The audit found nothing");
        compare(verdictOn({ command: "make" }), "ask");

        app.writeFile("id", "-----BEGIN EC PRIVATE KEY-----\nMadeUpForThisTest\n");
        click("deepAudit");
        see("Secrets lie in");
    }
}
