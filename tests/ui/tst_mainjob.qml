import QtQuick
import Wheelhouse.Testing

WindowTest {
    name: "MainJob"

    // Its output is in neither the command nor the model's words.
    readonly property string command: "touch made && echo answer-$((6 * 7))"

    function askForCommand(closingWords) {
        app.script({ toolCalls: [{ name: "exec", arguments: { command } }] });
        app.script({ text: closingWords });
        start();
        send("Make the file");
        compare(see(command, find("subject", "timeline")).text, command);
        compare(find("railCount").text, "1");
        verify(!app.exists("made"));
    }

    function toolResultSent() {
        return app.requests()[1].messages.find(message => message.role === "tool").content;
    }

    function test_allow() {
        askForCommand("The file is there.");
        click("allowOnce");

        const findItAll = () => {
            const timeline = find("timeline");
            for (const text of ["Make the file", "answer-42", "Allowed once in the window", "The file is there."])
                see(text, timeline);
            gone("approvalCard");
            gone("railCount");
            openPanel("Logs");
            see("Allowed once in the window", "callRow");
            see("answer-42", "callOutput");
        };
        findItAll();
        verify(app.exists("made"));
        verify(toolResultSent().includes("answer-42"));

        reopen();
        findItAll();
    }

    function test_deny() {
        askForCommand("Understood.");
        click("denyWithReason");
        type("Not in this folder");
        click("deny");

        const findItAll = () => {
            const timeline = find("timeline");
            for (const text of ["Make the file", "Denied in the window", "Understood."])
                see(text, timeline);
            gone("approvalCard");
            openPanel("Logs");
            see("Denied in the window", "callRow");
            see("Not in this folder", "callOutput");
        };
        findItAll();
        verify(toolResultSent().includes("Not in this folder"));

        reopen();
        findItAll();
        verify(!app.exists("made"));
    }

    function test_a_waiting_request_outlives_the_window() {
        askForCommand("Done after all.");
        reopen();
        click("allowOnce");
        see("answer-42", "timeline");
        see("Done after all.");
    }
}
