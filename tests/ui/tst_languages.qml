import QtQuick
import Wheelhouse.Testing

WindowTest {
    id: root

    function choose(language) {
        call("config.set", { path: "ui.language", value: language });
    }

    function pick(box, text) {
        click(box);
        click(text, find(box).popup.contentItem);
        until(() => !find(box).popup.visible);
    }

    function cleanup() {
        app.close();
        far.stop();
    }

    function test_theFirstRunOffersEachLanguageByItsOwnName() {
        startBare();
        click("language");
        click("简体中文");
        see("语言模型");
        gone("Providers");
        compare(call("status").language, "zh_CN");

        reopen();
        compare(find("language").displayText, "简体中文");
        click("language");
        click("English");
        see("Providers");
        compare(find("language").displayText, "English");
    }

    function test_theSettingsSwitchWithTheirLabels() {
        start();
        openPanel("Settings");
        click("Appearance");
        click("field:ui.language");
        click("Español");
        click("Save");
        see("Idioma");
        gone("Appearance");
        compare(find("field:ui.language").displayText, "Español");
    }

    function test_aSwitchReachesWhatIsShownAndLosesNoDraft() {
        start();
        app.script({ toolCalls: [{ name: "exec", arguments: { command: "touch made" } }] });
        app.script({ text: "Made." });
        send("Make it");
        click("Allow once");
        see("Made.");
        see("Allowed once in the window");
        click("composer");
        type("unsent");

        choose("zh_CN");
        gone("Allowed once");
        see("窗口");
        compare(find("composer").text, "unsent");
        choose("system");
        see("Allowed once in the window");
    }

    function test_aSwitchKeepsTheFiltersOfTheLog() {
        start();
        call("tools.invoke", { name: "read_file", args: { path: "missing.txt" } });
        call("tools.invoke", { name: "list_dir", args: { path: "." } });
        openPanel("Logs");
        until(() => find("records").count === 2);
        pick("toolFilter", "read_file");
        pick("stateFilter", "Failed");
        pick("periodFilter", "This month");

        choose("es");
        until(() => find("periodFilter").displayText === "Este mes");
        choose("en");
        until(() => find("periodFilter").displayText === "This month");
        compare(find("stateFilter").displayText, "Failed");
        compare(find("toolFilter").displayText, "read_file");
        compare(find("records").count, 1);
    }

    function test_aSwitchKeepsTheChoicesOfAJobInTheEditor() {
        start();
        openPanel("Automations");
        click("digestTemplate");
        click("Interval");
        pick("intervalUnit", "days");
        pick("jobDelivery", "Only keep it");

        choose("es");
        until(() => find("intervalUnit").displayText === "días");
        click("saveJob");
        const job = until(() => call("cron.list").jobs[0]);
        compare(job.delivery.mode, "none");
        compare(job.schedule.everyMs % 86400000, 0);
    }

    function test_aSessionWithNoTitleHasANameAndItsKeyIsInReach() {
        start();
        call("tools.invoke", { name: "list_dir", args: { path: "." } });
        openPanel("Logs");
        see("Main session", "callRow");
        gone("agent:main:main", "callRow");
        mouseMove(find("Main session", "detail"));
        until(() => find("agent:main:main", "detail").active, "the key in a tooltip");

        openPanel("Sessions");
        click("newSession");
        find("New session", "sessionList");
        click("sessionActions");
        click("Copy session key");
        compare(app.clipboard(), call("sessions.list").sessions[0].key);
        choose("es");
        find("Nueva sesión", "sessionList");
    }

    function test_theWindowFollowsAGatewayThatHasChosen() {
        const gateway = far.startWheelhouse();
        start();
        click("connections");
        click("gatewayAddress");
        type(`127.0.0.1:${gateway.port}`);
        click("gatewayToken");
        type(gateway.token);
        click("addGateway");
        until(() => app.window.title === "Wheelhouse on 127.0.0.1" && app.window.active);
        openPanel("Settings");
        click("Appearance");
        choose("zh_CN");
        see("语言");
        gone("Settings");
    }

    function test_enterSendsNoHalfComposedWord() {
        start();
        app.script({ text: "Hello." });
        click("composer");
        inputMethod.commit("你");
        inputMethod.compose("hao");
        keyClick(Qt.Key_Return);
        keyClick(Qt.Key_Enter);
        compare(find("composer").text, "你");
        compare(find("composer").preeditText, "hao");

        inputMethod.commit("好");
        keyClick(Qt.Key_Return);
        see("Hello.");
        compare(app.requests().length, 1);
        verify(JSON.stringify(app.requests()).includes('"你好"'));
    }

    function test_aDialogNeitherAcceptsNorClosesInTheMiddleOfAWord() {
        start();
        openPanel("Agents");
        click("newAgent");
        click("agentName");
        inputMethod.commit("coder");
        inputMethod.compose("zhu");
        keyClick(Qt.Key_Return);
        keyClick(Qt.Key_Escape);
        compare(call("agents.list").agents.length, 1);

        inputMethod.commit("助手");
        keyClick(Qt.Key_Return);
        until(() => call("agents.list").agents[1]?.name === "coder助手");
    }

    name: "Languages"

    FakeInputMethod { id: inputMethod }
    FarGateway { id: far }
}
