import QtQuick
import Wheelhouse.Testing

WindowTest {
    name: "Jobs"

    FakeDesktop { id: desktop }

    function cleanup() {
        app.close();
        desktop.stop();
    }

    function replace(field, text) {
        click(field);
        find(field).selectAll();
        type(text);
    }

    function test_a_template_becomes_a_job_that_runs_and_pauses() {
        app.script({ text: "Five articles for you" });
        start();
        openPanel("Automations");
        see("No jobs yet");
        click("digestTemplate");
        see("At 08:00, every day");
        compare(app.itemsNamed("nextRun", null).length, 5);
        click("weekday0");
        click("weekday6");
        replace("jobTime", "7:30");
        see("At 07:30, from Monday to Friday");
        click("saveJob");
        click("runJob");
        see("Five articles for you");
        see("started by hand");
        click("pauseJob");
        see("Paused");
        compare(call("cron.list").total, 0);

        click("editJob");
        compare(find("jobTime").text, "07:30");
        click("Monthly");
        see("on day 1 of the month");
        click("saveJob");
        click("removeJob");
        compare(call("cron.list", { includeDisabled: true }).jobs[0].schedule.expr, "30 7 1 * *");
        click("dialogAccept");
        see("No jobs yet");
    }

    function test_the_digest_says_when_its_agent_cannot_search() {
        start();
        openPanel("Automations");
        click("digestTemplate");
        click("setUpSearch", "searchNotice");
        until(() => find("field:tools.web.search.apiKey").activeFocus);
        call("config.set", { path: "tools.web.search.baseUrl", value: app.modelAddress });
        openPanel("Automations");
        find("saveJob");
        gone("searchNotice");
    }

    function runOnce(payload) {
        start({ tools: { exec: { security: "full", ask: "off" } } });
        call("cron.add", { name: "Digest", schedule: { text: "@yearly" }, payload });
        openPanel("Automations");
        click("runJob");
        see("started by hand");
    }

    function test_a_reply_in_the_history_is_formatted() {
        app.script({ text: "## Tides\n\n- **High** at noon\n\n| Port |\n|---|\n| Molde |" });
        runOnce({ kind: "agentTurn", message: "Go" });
        see("Molde");
        compare(see("Tides").Accessible.role, Accessible.Heading);
        for (const mark of ["##", "**", "|"])
            compare(allContaining(mark, "jobRun").length, 0, mark);
    }

    function test_what_a_command_printed_stays_as_it_is() {
        runOnce({ kind: "command", command: "echo '## **as is**'" });
        find("## **as is**", "jobRun");
    }

    function test_a_schedule_that_never_comes_cannot_be_saved() {
        start();
        openPanel("Automations");
        click("backupTemplate");
        click("Cron");
        replace("jobExpression", "0 0 30 2 *");
        see("would never run");
        verify(!find("saveJob").enabled);
    }

    function test_a_result_is_one_notification() {
        if (!desktop.hasBus())
            skip("It needs dbus-daemon.");
        desktop.startNotifications(["body"]);
        app.script({ text: "## Today\n- **Water** the [plants](https://example.org)\n- Run `ls`" });
        start();
        call("cron.add", {
            name: "Reminder", schedule: { text: "in 1s" }, delivery: { mode: "notify" },
            payload: { kind: "agentTurn", message: "Remind me" }
        });
        until(() => desktop.notifications().some(shown => shown.title === "Reminder"), "the notification");
        compare(desktop.notifications().map(shown => shown.body), ["Today • Water the plants • Run ls"]);
    }

    function test_one_switch_starts_it_at_login() {
        app.setEnvironment("XDG_CONFIG_HOME", app.workspace);
        start();
        openPanel("Automations");
        const entry = "autostart/org.wheelhouse.Wheelhouse.desktop";
        click("startAtLogin");
        verify(/^Exec=.* --tray$/m.test(app.readFile(entry)));
        click("startAtLogin");
        verify(!app.exists(entry));
    }

    function test_started_at_login_it_goes_to_the_tray_and_jobs_run() {
        if (!desktop.hasBus())
            skip("It needs dbus-daemon.");
        app.script({ text: "Done unseen" });
        start();
        presence().headsForTray = true;
        desktop.startTray();
        until(() => !app.window.visible, "the window to hide");
        call("cron.add", { name: "Unseen", schedule: { text: "in 1s" }, payload: { kind: "agentTurn", message: "Go" } });
        until(() => call("cron.runs").entries[0]?.summary === "Done unseen", "the job to run");
    }
}
