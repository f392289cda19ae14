import QtQuick

SettingsTest {
    name: "SettingsForms"

    readonly property string lab: "field:models.providers.lab"
    readonly property string waitingTime: "field:approvals.timeoutSeconds"

    function test_aSaveChangesOneValueAndLeavesSecretsAndVariables() {
        const before = startWritten();
        click("openProvider");
        compare(find(`${lab}.baseUrl`).text, "${LAB_ADDRESS}");
        compare(find(`${lab}.apiKey`).text, "");
        fill(`${lab}.apiKey`, "x");
        keyClick(Qt.Key_Backspace);
        fill(`${lab}.timeoutSeconds`, "90");
        see("1 unsaved change");
        save();
        compare(configText(), before.replace("timeoutSeconds: 60,", "timeoutSeconds: 90,"));
    }

    function test_aNewKeyIsUsedAndNeverShown() {
        startWritten();
        click("openProvider");
        fill(`${lab}.apiKey`, "123456789012");
        compare(find(`${lab}.apiKey`).text, "123456789012");
        save();
        verify(!configText().includes("123456789012") && !configText().includes("stays-put"));
        verify(configText().includes("store"));
        until(() => find(`${lab}.apiKey`).text === "");
        click("testProvider");
        see("Connected");
    }

    function test_addsTestsAndRemovesAProvider() {
        startWritten();
        fill("newProvider", "second");
        click("addProvider");
        fill("field:models.providers.second.baseUrl", `${app.modelAddress}/absent`);
        click("testProvider", "provider:second");
        see("not found", "provider:second");
        click("add:models.providers.second.models");
        type("small");
        save();
        compare(saved("models.providers.second.models[0].id"), "small");
        click("removeProvider", "provider:second");
        save();
        verify(!configText().includes("second"));
    }

    function test_editsEachKindOfField() {
        startWritten();
        click("page:tools");
        click("suggest", "field:tools.profile");
        click("coding");
        click("add:tools.denied");
        type("cron");
        click("add:tools.denied");
        fill("key:tools.profiles", "mine");
        click("add:tools.profiles");
        click("add:tools.profiles.mine");
        type("exec");
        click("field:tools.exec.enabled");
        click("field:tools.exec.ask");
        click("Every time");
        click("fold:tools.exec.rateLimit");
        fill("field:tools.exec.rateLimit.requests", "5");
        save();
        const tools = call("config.get").config.tools;
        compare(JSON.stringify(tools), JSON.stringify({
            denied: ["cron"], exec: { ask: "always", enabled: false, rateLimit: { requests: 5 } },
            profile: "coding", profiles: { mine: ["exec"] }
        }));

        click("reset:tools.exec.rateLimit.requests");
        click("reset:tools.exec.ask");
        see("When no rule allows it (default)");
        save();
        compare(JSON.stringify(call("config.get").config.tools.exec), '{"enabled":false}');
    }

    function test_aMistakeShowsBesideItsFieldAndIsNotSaved() {
        const before = startWritten();
        click("page:gateway");
        fill("field:gateway.port", "70000");
        until(() => find("field:gateway.port").invalid);
        click("saveForm");
        see("gateway.port: ");
        click("discardForm");
        compare(find("field:gateway.port").text, "0");
        until(() => !find("field:gateway.port").invalid);
        compare(configText(), before);
    }

    function test_anOutsideEditShowsAndSurvivesADirtyForm() {
        startWritten();
        click("page:approvals");
        fill(waitingTime, "700");
        click("page:models");
        click("openProvider");
        editOutside("timeoutSeconds: 60,", "timeoutSeconds: 61,");
        const outside = configText();
        until(() => find(`${lab}.timeoutSeconds`).text === "61");
        save();
        compare(configText(), outside.replace("600", "700"));
    }

    function test_aClashWaitsForAChoice_data() {
        return [{ tag: "keepMine", kept: 700 }, { tag: "takeTheirs", kept: 800 }];
    }

    function test_aClashWaitsForAChoice(data) {
        startWritten();
        click("page:approvals");
        fill(waitingTime, "700");
        editOutside("600", "800");
        keyClick(Qt.Key_S, Qt.ControlModifier);
        see("changed to “800”");
        compare(find(waitingTime).text, "700");
        verify(!find("saveForm").enabled);
        compare(saved("approvals.timeoutSeconds"), 800);
        click(data.tag);
        keyClick(Qt.Key_S, Qt.ControlModifier);
        gone("saveForm");
        compare(saved("approvals.timeoutSeconds"), data.kept);
        compare(find(waitingTime).text, String(data.kept));
    }

    function test_editsOutlastAFileThatIsBrokenForAWhile() {
        const before = startWritten();
        click("page:approvals");
        fill(waitingTime, "700");
        editOutside("gateway: {", "gateway: {{");
        find("configNotice");
        app.writeFile(app.configFile, before);
        gone("configNotice");
        save();
        compare(configText(), before.replace("600", "700"));
    }

    function test_saveWorksBeforeTheFormHasHeardThatTheFileIsFixed() {
        const before = startWritten();
        click("page:approvals");
        fill(waitingTime, "700");
        editOutside("gateway: {", "gateway: {{");
        see("Your changes wait");
        app.writeFile(app.configFile, before);
        save();
        compare(configText(), before.replace("600", "700"));
    }

    function test_searchFindsFieldsOfAnySection() {
        startWritten();
        fill("settingsSearch", "dark");
        click("field:ui.theme");
        click("Light theme");
        gone("field:gateway.port");
        fill("settingsSearch", "no such thing at all");
        see("No setting matches");
        save();
        compare(call("status").theme, "light");
    }

    function test_anEmptiedFileIsNotSavedOver() {
        startWritten();
        click("page:approvals");
        fill(waitingTime, "700");
        app.writeFile(app.configFile, "");
        click("saveForm");
        see("Your changes wait");
        compare(configText(), "");
    }

    function test_removingAnItemLeavesTheOthersTheirSecrets() {
        startWritten();
        const second = "{ id: 'b', headers: { key: 'the-second-secret' } }";
        editOutside("timeoutSeconds: 60,", `models: [{ id: 'a', headers: { key: 'the-first-secret' } }, ${second}],`);
        click("openProvider");
        click("remove:models.providers.lab.models.0");
        save();
        verify(configText().includes(second) && !configText().includes("first-secret"));
    }

    function test_removingOneItemAndEditingAnotherMovesNoSecret() {
        startWritten();
        const model = id => `{ id: '${id}', headers: { key: 'the-secret-of-${id}' } }`;
        editOutside("timeoutSeconds: 60,", `models: [${model("a")}, ${model("b")}],`);
        const before = configText();
        click("openProvider");
        click("remove:models.providers.lab.models.0");
        fill(`${lab}.models.0.id`, "a");
        save();
        compare(configText(), before.replace(`${model("a")}, `, "").replace("id: 'b'", "id: 'a'"));
    }

    function test_anAddressWithAPasswordIsHiddenAndKept() {
        startWritten();
        editOutside("${LAB_ADDRESS}", app.modelAddress.replace("://", "://me:the-password@"));
        const before = configText();
        click("openProvider");
        until(() => find(`${lab}.baseUrl`).text === "");
        fill(`${lab}.baseUrl`, "x");
        keyClick(Qt.Key_Backspace);
        fill(`${lab}.timeoutSeconds`, "90");
        verify(!app.visibleText(null).includes("the-password"));
        save();
        compare(configText(), before.replace("timeoutSeconds: 60,", "timeoutSeconds: 90,"));
    }

    function test_aFolderIsPicked() {
        app.writeFile(`${app.workspace}/recipes/note`, "");
        startWritten(`  skills: { load: { extraDirs: ["${app.workspace}"] } },\n`);
        click("page:skills");
        click("browse");
        mouseClick(reach(() => allContaining("recipes", "folderList")[0]));
        click("dialogAccept");
        gone("folderList");
        until(() => find("field:skills.load.extraDirs.0").activeFocus);
        save();
        compare(saved("skills.load.extraDirs[0]"), `${app.workspace}/recipes`);
    }

    function test_theFinderRevealsASetting() {
        start();
        keyClick(Qt.Key_K, Qt.ControlModifier);
        type("waiting time");
        see("Waiting time");
        keyClick(Qt.Key_Return);
        until(() => find(waitingTime).activeFocus);
    }

    function test_closingTheWindowAsks() {
        const before = startWritten();
        click("page:approvals");
        fill(waitingTime, "700");
        openPanel("Logs");
        presence();
        keyClick(Qt.Key_Q, Qt.ControlModifier);
        click("dialogReject");
        gone("dialogReject");
        compare(find(waitingTime).text, "700");
        keyClick(Qt.Key_Q, Qt.ControlModifier);
        click("dialogAccept");
        until(() => app.hasQuit);
        compare(configText(), before);
    }
}
