import QtQuick
import Wheelhouse.Testing

// The tray, notifications, and what closing the window does.
WindowTest {
    name: "Presence"

    FakeDesktop { id: desktop }

    function initTestCase() {
        if (!desktop.hasBus())
            skip("dbus-daemon is not installed.");
    }

    function cleanup() {
        app.close();
        desktop.stop();
    }

    function startSettled() {
        start();
        presence();
    }

    function startWithTray() {
        desktop.startTray();
        startSettled();
        until(() => desktop.hasIcon());
    }

    function holdATurn() {
        app.script({ text: "Working", hold: true });
        send("Go");
        see("Working");
    }

    function notified(count) {
        until(() => desktop.notifications().length === count, `${count} notifications`);
        return desktop.notifications();
    }

    function test_request_out_of_sight_notifies_until_it_is_answered() {
        desktop.startNotifications(["actions"]);
        startSettled();
        ask("touch seen", "one");
        app.lookAway();
        ask("touch unseen", "two");
        const [notice] = notified(1);
        compare([notice.title, notice.body], ["main wants to run a command", "touch unseen"]);

        desktop.clickNotification(notice.id);
        see("touch unseen", "subject");
        until(() => app.window.active);
        click("deny");
        notified(0);
    }

    function test_notification_text_stays_text_data() {
        return [
            { tag: "markup", capabilities: ["body-markup"], body: "touch '&lt;b&gt;&amp;&lt;U+202E&gt;'" },
            { tag: "plain", capabilities: [], body: "touch '<b>&<U+202E>'" }
        ];
    }

    function test_notification_text_stays_text(row) {
        desktop.startNotifications(row.capabilities);
        startSettled();
        app.lookAway();
        ask("touch '<b>&\u202e'");
        compare(notified(1)[0].body, row.body);
    }

    function test_notifications_go_with_the_program() {
        desktop.startNotifications([]);
        startSettled();
        app.lookAway();
        ask("touch unseen");
        desktop.clickNotification(notified(1)[0].id);
        until(() => app.window.active);
        app.close();
        notified(0);
    }

    function test_turn_that_ends_out_of_sight_notifies() {
        desktop.startNotifications([]);
        app.script({ text: "Seen at once" });
        app.script({ text: "# All tidy" });
        startSettled();
        send("Hi");
        see("Seen at once");
        call("chat.send", { sessionKey: "other", message: "Tidy up", idempotencyKey: "run" });
        const [notice] = notified(1);
        compare([notice.title, notice.body], ["Finished: Tidy up", "All tidy"]);

        desktop.clickNotification(notice.id);
        see("All tidy", "timeline");
        notified(0);
    }

    function test_tray_counts_and_its_menu_works() {
        startWithTray();
        const idle = desktop.icon();
        compare(idle.status, "Active");
        ask("touch a", "one");
        const one = desktop.icon();
        ask("touch b", "two");
        const two = desktop.icon();
        compare([two.status, two.description], ["NeedsAttention", "2 waiting for you"]);
        compare(new Set([idle.picture, one.picture, two.picture]).size, 3);

        desktop.clickMenu("2 waiting for you");
        see("touch a", "subject");
        desktop.clickMenu("Pause all agents");
        find("pauseNotice");
        compare(desktop.menu().find(entry => entry.label === "Pause all agents")["toggle-state"], 1);
        desktop.clickMenu("Quit");
        until(() => app.hasQuit);
    }

    function test_the_tray_follows_a_switch_of_language() {
        startWithTray();
        const texts = () => desktop.menu().map(entry => entry.label).concat(desktop.icon().description);
        call("config.set", { path: "ui.language", value: "zh_CN" });
        until(() => texts().every(text => /[\u4e00-\u9fff]/.test(text)), "the menu and the tooltip in Chinese");
        compare(texts().length, 5);
    }

    function test_closing_with_a_tray_keeps_the_agents_at_work() {
        startWithTray();
        holdATurn();
        app.closeWindow();
        verify(!app.window.visible && !app.hasQuit);
        desktop.clickIcon();
        until(() => app.window.visible);

        app.closeWindow();
        desktop.clickMenu("Quit");
        see("Quit and stop the agents?");
        verify(app.window.visible && !app.hasQuit);
        click("dialogReject");
        call("health");
        app.closeWindow();
        verify(!app.window.visible && !app.hasQuit);
        app.release();
        until(() => call("sessions.list").sessions[0].status === "idle");
    }

    function test_hidden_window_returns_when_the_tray_goes() {
        startSettled();
        desktop.startTray();
        until(() => desktop.hasIcon());
        app.closeWindow();
        verify(!app.window.visible && !app.hasQuit);
        desktop.stop();
        until(() => app.window.visible);
    }

    function test_closing_without_a_tray_asks_while_agents_work() {
        startSettled();
        holdATurn();
        app.closeWindow();
        see("Turns under way: 1");
        click("Keep the window open");
        verify(app.window.visible && !app.hasQuit);
        app.closeWindow();
        click("Stop and quit");
        verify(app.hasQuit);
    }

    function test_closing_without_a_tray_asks_while_a_process_runs() {
        startSettled();
        callTool("exec", { command: "touch a; sleep 600", background: true });
        call("exec.approval.resolve", { id: until(() => call("exec.approval.list")[0]).id, decision: "allow-once" });
        until(() => call("processes.list").processes.length === 1);
        app.closeWindow();
        see("Background processes: 1");
        verify(!app.hasQuit);
    }

    function test_closing_without_a_tray_quits_when_nothing_would_be_lost() {
        startSettled();
        ask("touch kept");
        app.closeWindow();
        verify(app.hasQuit);
    }

    function test_unsaved_changes_come_before_quitting() {
        startWithTray();
        keyClick(Qt.Key_K, Qt.ControlModifier);
        type("gateway.port");
        find("finderResults");
        keyClick(Qt.Key_Return);
        click("field:gateway.port");
        type("1");
        find("saveForm");

        app.closeWindow();
        click("Keep editing");
        verify(app.window.visible);
        keyClick(Qt.Key_Q, Qt.ControlModifier);
        find("Discard changes");
        verify(!app.hasQuit);
        click("dialogAccept");
        until(() => app.hasQuit);
    }
}
