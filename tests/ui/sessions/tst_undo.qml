import QtQuick
import Wheelhouse.Testing

WindowTest {
    id: root

    // The type, mode, link target and checksum of everything in the workspace, as `find` sees it.
    function picture(): string {
        const command = "find . -mindepth 1 -printf '%y %m %p %l\\n' -type f -exec sha256sum {} + | sort";
        return root.runAsUser(command);
    }

    // Through an agent of its own, whose commands need no approval.
    function runAsUser(command: string): string {
        const result = root.call("tools.invoke", { name: "exec", args: { command }, sessionKey: "agent:user:main" });
        root.verify(!result.isError, result.text);
        return result.text;
    }

    function startWithFiles() {
        const user = { id: "user", workspace: root.app.workspace, tools: { exec: { security: "full", ask: "off" } } };
        root.start({ agents: { list: [{ id: "main" }, user] } });
        root.runAsUser("mkdir -p site/empty site/img; echo '<h1>Hello</h1>' > site/index.html; echo notes > notes.txt;"
                       + "head -c 5000 /dev/urandom > site/img/logo.png; echo make > site/build.sh;"
                       + "chmod 750 site/build.sh; ln -s index.html site/home.html");
    }

    function askFor(command: string) {
        root.app.script({ toolCalls: [{ name: "exec", arguments: { command } }] });
        root.app.script({ text: "All done" });
        root.send("Tidy up");
    }

    function test_previewAllowAndUndo() {
        startWithFiles();
        const before = picture();
        askFor("rm -r site");
        click("preview");
        const trial = find("previewResult").trial;
        until(() => !trial.busy, "the preview");
        if (/bubblewrap/i.test(trial.problem))
            skip(trial.problem);
        see("5 deleted", "previewResult");
        compare(picture(), before);

        click("allowOnce");
        see("5 deleted", "turnChanges");
        verify(!app.exists("site"));
        click("undoTurn");
        see("Undone", "turnChanges");
        compare(picture(), before);

        reopen();
        click("redoTurn");
        find("undoTurn");
        verify(!app.exists("site"));
    }

    function test_diffAndOneFile() {
        startWithFiles();
        askFor("echo more >> notes.txt; mv site/index.html site/start.html");
        click("allowOnce");
        click("turnChangesHeader");
        click("change:notes.txt");
        see("more", "change:notes.txt");

        click("changeAction", "change:site/start.html");
        see("undone", "change:site/start.html");
        verify(app.exists("site/index.html") && !app.exists("site/start.html"));
        compare(app.readFile("notes.txt"), "notes\nmore\n");
    }

    function test_laterEditAsks() {
        startWithFiles();
        askFor("echo agent > notes.txt; rm site/build.sh");
        click("allowOnce");
        find("undoTurn");
        app.writeFile("notes.txt", "mine");
        click("undoTurn");
        see("notes.txt: changed since", "undoConflict");
        verify(!app.exists("site/build.sh"));

        click("keepEdits");
        find("redoTurn");
        verify(app.exists("site/build.sh"));
        compare(app.readFile("notes.txt"), "mine");
    }

    function test_cardNamesWhatIsNotCovered() {
        startWithFiles();
        app.writeFile("site/node_modules/a.js", "a");
        askFor("rm -r site");
        see("Undo will not cover site/node_modules/", "approvalCard");
        click("allowOnce");
        click("undoTurn");
        see("site/node_modules: no copy was kept", "undoLeft");
    }

    name: "Undo"
}
