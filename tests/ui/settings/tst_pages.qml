import QtQuick

SettingsTest {
    name: "SettingsPages"

    function openFile() {
        click("page:#file");
        until(() => find("codeText").text.includes("My config"));
        mouseClick(find("codeText"), 20, 20);
    }

    function append(text) {
        keyClick(Qt.Key_End, Qt.ControlModifier);
        type(text);
    }

    function test_textIsSavedWithItsSecretAndItsOddCharacters() {
        const before = startWritten("  // 設定\u00a0é\n").replace(/\n/g, "\r\n");
        app.writeFile(app.configFile, before);
        openFile();
        verify(!find("codeText").text.includes("stays-put"));
        append("// the end");
        keyClick(Qt.Key_Return, Qt.ShiftModifier);
        save();
        compare(configText(), `${before}// the end\r\n`);
    }

    function test_aMistakeIsListedAsItIsTypedAndLeadsToItsLine() {
        const before = startWritten();
        openFile();
        append("oops");
        see("Not valid");
        keyClick(Qt.Key_Home, Qt.ControlModifier);
        click("issue");
        compare(find("cursorLine").text, "Line 17");
        click("saveForm");
        see("Not saved");
        compare(configText(), before);
        click("discardForm");
        gone("issue");
    }

    function test_listsWarningsAndIgnoredKeys() {
        startWritten("  ui: { them: 'dark' },\n  telemetry: {},\n");
        openFile();
        see("theme", "issues");
        see("only OpenClaw reads them: telemetry");
    }

    function test_aMistakeInAnIncludedFileOpensThatFile() {
        const part = app.configFile.replace("wheelhouse.json", "look.json5");
        app.writeFile(part, "{\n  them: 'dark',\n}\n");
        startWritten("  ui: { $include: 'look.json5' },\n");
        openFile();
        click("issue");
        until(() => find("cursorLine").text === "Line 2" && find("codeText").text.includes("them:"));
        for (let step = 0; step < 4; ++step)
            keyClick(Qt.Key_Right);
        type("e");
        save();
        compare(app.readFile(part), "{\n  theme: 'dark',\n}\n");
    }

    function test_followsTheFileUnlessTextWasTyped() {
        startWritten();
        openFile();
        editOutside("600", "601");
        until(() => find("codeText").text.includes("601"));
        append("// mine");
        editOutside("601", "602");
        find("keepMine");
        verify(find("codeText").text.includes("// mine"));
        verify(!find("saveForm").enabled);
        click("keepMine");
        save();
        verify(configText().includes("601") && configText().includes("stays-put") && configText().endsWith("// mine"));
    }

    function test_staleMasksAreNotGivenAnotherSecret() {
        startWritten();
        openFile();
        append("// mine");
        editOutside("lab: {", "first: { apiKey: 'the-key-of-another' }, lab: {");
        click("keepMine");
        see("masks");
        verify(!find("saveForm").enabled);
        click("takeTheirs");
        until(() => find("codeText").text.includes("first:"));
    }

    function test_aWideWindowShowsTheFileBesideTheForm() {
        const before = startWritten();
        click("page:approvals");
        compare(all("codeText").length, 0);
        app.window.width = 1500;
        until(() => find("codeText").text.includes("600"));
        fill("field:approvals.timeoutSeconds", "700");
        keyClick(Qt.Key_S, Qt.ControlModifier);
        until(() => find("codeText").text.includes("700"));

        // With both edited, the keys save the one that has the focus, and the other keeps its edit.
        fill("field:approvals.timeoutSeconds", "800");
        mouseClick(find("codeText"), 20, 20);
        append("// mine");
        keyClick(Qt.Key_S, Qt.ControlModifier);
        until(() => all("saveForm").length === 1);
        compare(configText(), `${before.replace("600", "700")}// mine`);
        keyClick(Qt.Key_S, Qt.ControlModifier);
        gone("saveForm");
        compare(configText(), `${before.replace("600", "800")}// mine`);
    }

    function test_restoresAnEarlierVersion() {
        const before = startWritten();
        click("page:#history");
        see("No earlier versions");
        call("config.set", { path: "approvals.timeoutSeconds", value: 900 });
        see("timeoutSeconds: 900");
        see("timeoutSeconds: 600");
        click("restoreVersion");
        until(() => all("version").length === 2);
        compare(configText(), before);
    }

    function test_checkLeadsToTheSettingAtFault() {
        startWritten();
        click("page:#check");
        see("Nothing keeps your agents from working");
        call("config.set", { path: "models.providers.lab.baseUrl", value: `${app.modelAddress}/absent` });
        click("checkAgain");
        click("showSetting", "finding:problem");
        until(() => find("field:models.providers.lab.baseUrl").activeFocus);
    }

    function test_makesABackup_data() {
        return [{ tag: "plain", secrets: false }, { tag: "with keys", secrets: true }];
    }

    function test_makesABackup({ secrets }) {
        startWritten();
        click("page:#backup");
        if (secrets)
            click("backUpSecrets");
        click("backUp");
        click("dialogAccept");
        const [folder] = /~\/wheelhouse-backup-[\d-]+/.exec(see("Saved the backup", "backupOutcome").text);
        compare(JSON.parse(app.readFile(`${folder}/backup.json`)).secrets, secrets);
    }
}
