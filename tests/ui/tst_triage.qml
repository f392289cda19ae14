import QtQuick
import Wheelhouse.Testing

// The queue from the keyboard, and several requests at once.
WindowTest {
    name: "Triage"

    function startWith(commands) {
        start();
        commands.forEach((command, index) => ask(command, `session${index}`));
        openPanel("Approvals");
        find("approvalCard");
    }

    function waiting() {
        return call("exec.approval.list").map(approval => approval.request.command);
    }

    function pressOnceReady(button, key) {
        until(() => app.bringInReach(find(button)), `"${button}" to be ready`);
        keyClick(key, Qt.AltModifier);
    }

    function test_keys_work_through_the_queue() {
        startWith(["touch a", "touch b", "touch c", "touch d"]);
        pressOnceReady("allowOnce", Qt.Key_A);
        see("touch b", "subject");
        pressOnceReady("deny", Qt.Key_D);
        see("touch c", "subject");
        pressOnceReady("edit", Qt.Key_E);
        type("2");
        until(() => app.bringInReach(find("allowEdited")));
        keyClick(Qt.Key_Return, Qt.ControlModifier);
        see("touch d", "subject");
        pressOnceReady("allowLonger", Qt.Key_S);
        find("rulesToSave");
        keyClick(Qt.Key_Escape);
        verify(find("records").activeFocus);
        pressOnceReady("denyWithReason", Qt.Key_R);
        type("No");
        until(() => app.bringInReach(find("deny")));
        keyClick(Qt.Key_Return);
        see("Nothing is waiting for you");
        until(() => app.exists("a") && app.exists("c2"));
        verify(!["b", "c", "d"].some(name => app.exists(name)));
    }

    function test_typing_answers_nothing_when_its_field_has_gone() {
        startWith(["touch a", "touch b"]);
        click("denyWithReason");
        type("A bad");
        call("exec.approval.resolve", { id: call("exec.approval.list")[0].id, decision: "deny" });
        until(() => app.bringInReach(find("allowOnce")));
        type("ideas, and so on");
        keyClick(Qt.Key_Return);
        compare(waiting(), ["touch b"]);
    }

    function test_window_that_comes_forward_waits_again() {
        startWith(["touch a"]);
        const button = find("allowOnce");
        app.lookAway();
        until(() => app.bringInReach(button));
        let disarmed = false;
        const note = () => disarmed = true;
        button.enabledChanged.connect(note);
        app.window.requestActivate();
        until(() => disarmed, "the button to be disabled");
        button.enabledChanged.disconnect(note);
    }

    function test_bulk_answer_covers_the_selected_alone() {
        startWith(["touch a", "touch b", "touch c"]);
        keyClick(Qt.Key_Space);
        mouseClick(reach(() => all("selectRequest")[2]));
        find("Allow 2 once");
        ask("touch late", "late");
        until(() => all("subject").length > 1, "the cards to be built");
        compare(all("subject").map(box => box.code), ["touch a", "touch c"]);
        click("allowSelected");
        until(() => app.exists("a") && app.exists("c"));
        compare(waiting(), ["touch b", "touch late"]);

        see("touch b", "subject");
        keyClick(Qt.Key_A, Qt.ControlModifier);
        ask("touch later", "later");
        click("Deny 2");
        until(() => waiting().length === 1);
        compare(waiting(), ["touch later"]);
        verify(!app.exists("b") && !app.exists("late"));
    }

    function test_bulk_answer_waits_until_each_card_was_in_sight() {
        const names = Array.from("abcdefghijklmnopqrst");
        startWith(names.map(name => `touch ${name}`));
        keyClick(Qt.Key_A, Qt.ControlModifier);
        click("showUnseen");
        const allow = find("allowSelected");
        const cards = find("selectedCards");
        cards.contentY = cards.contentHeight - cards.height;
        verify(!allow.enabled);
        keyClick(Qt.Key_A, Qt.AltModifier);
        compare(waiting().length, names.length);

        until(() => {
            keyClick(Qt.Key_N, Qt.AltModifier);
            return allow.enabled;
        }, "all cards to have been shown");
        keyClick(Qt.Key_A, Qt.AltModifier);
        until(() => names.every(name => app.exists(name)));
    }
}
