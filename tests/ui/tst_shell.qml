import QtQuick
import Wheelhouse.Testing

WindowTest {
    name: "Shell"

    function findAndRun(text) {
        keyClick(Qt.Key_K, Qt.ControlModifier);
        const field = find("finderField");
        until(() => field.activeFocus);
        type(text);
        find("finderResults");
        keyClick(Qt.Key_Return);
        gone("finderField");
    }

    function isDark() {
        return app.window.color.hslLightness < 0.5;
    }

    function test_panels_are_built_when_first_opened() {
        start();
        const isBuilt = () => findChild(app.window.contentItem, "logSearch") !== null;
        verify(!isBuilt());
        keyClick(Qt.Key_3, Qt.ControlModifier);
        click("logSearch");
        type("kept");
        keyClick(Qt.Key_1, Qt.ControlModifier);
        gone("logSearch");
        verify(find("composer").activeFocus);
        openPanel("Logs");
        compare(find("logSearch").text, "kept");
    }

    function test_finder_reaches_panels_sessions_and_actions() {
        app.script({ text: "Forty-two" });
        start();
        const key = call("sessions.create", { label: "Release notes" }).key;
        call("chat.send", { sessionKey: key, message: "How many?", idempotencyKey: "first" });
        call("agent.wait", { runId: "first" });
        call("sessions.create", { label: "Newer" });

        findAndRun("LOGS");
        see("No tool calls yet");
        findAndRun("release");
        see("Forty-two", "timeline");
        findAndRun("dark");
        until(isDark);

        keyClick(Qt.Key_K, Qt.ControlModifier);
        type("no such thing");
        see("Nothing has that name.");
        keyClick(Qt.Key_Escape);
        gone("finderField");
    }

    function test_finder_reaches_settings_and_agents() {
        start({ agents: { list: [{ id: "main", default: true }, { id: "scribe", name: "Harbour scribe" }] } });
        findAndRun("gateway.port");
        until(() => find("field:gateway.port").activeFocus);
        findAndRun("harbour");
        compare(find("field:agents.entries.scribe.name").text, "Harbour scribe");
    }

    function test_pause_holds_the_agents_until_they_are_resumed() {
        app.script({ text: "Back at work" });
        start();
        findAndRun("pause all");
        find("pauseNotice");
        send("Hi");
        see("Hi", "timeline");
        click("resumeAgents");
        see("Back at work");
        gone("pauseNotice");

        click("pauseAgents");
        find("pauseNotice");
        verify(call("status").paused);
        reopen();
        find("pauseNotice");
    }

    function test_rail_fits_the_smallest_window_with_its_titles() {
        start();
        app.window.height = app.window.minimumHeight;
        const last = find("rail:Settings");
        const tool = find("pauseAgents");
        until(() => app.bringInReach(find("cycleTheme")) && tool.mapToItem(null, 0, 0).y < app.window.minimumHeight);
        verify(last.mapToItem(null, 0, last.height).y <= tool.mapToItem(null, 0, 0).y);
        compare(all("Settings", last).length, 2);
    }

    function test_theme_follows_the_config_and_is_saved_there() {
        start({ ui: { theme: "dark" } });
        until(isDark);
        click("cycleTheme");
        until(() => !isDark());
        compare(call("config.get", { path: "ui.theme" }).value, "light");
    }

    function test_broken_config_is_named_until_it_is_mended() {
        start();
        const good = app.readFile(app.configFile);
        app.writeFile(app.configFile, "{\n  agents: [\n");
        see("wheelhouse.json", "configNotice");

        click("cycleTheme");
        click("dismiss", "failureNotice");
        gone("failureNotice");

        app.writeFile(app.configFile, good);
        gone("configNotice");
    }

    function test_taken_port_is_named_and_the_window_works() {
        const port = Number(app.modelAddress.match(/:(\d+)/)[1]);
        app.script({ text: "Still here" });
        start({ gateway: { port } });
        see(String(port), find("gatewayNotice"));
        click("dismiss");
        gone("gatewayNotice");
        send("Hi");
        see("Still here");
    }

    function test_runtime_that_cannot_start_is_named() {
        app.writeFile("../state", "A file stands where the state folder belongs.");
        app.open();
        see("state", "linkNotice");
    }
}
