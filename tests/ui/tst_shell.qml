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
        see("Forty-two", find("timeline"));
        findAndRun("dark");
        until(isDark);

        keyClick(Qt.Key_K, Qt.ControlModifier);
        type("no such thing");
        see("Nothing has that name.");
        keyClick(Qt.Key_Escape);
        gone("finderField");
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
        see("wheelhouse.json", find("configNotice"));

        click("cycleTheme");
        click("dismiss", find("failureNotice"));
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
        see("state", find("linkNotice"));
    }
}
