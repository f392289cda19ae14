import QtQuick
import Wheelhouse.Testing

// The main job from the first run on, with a real llama-server at the far end.
WindowTest {
    name: "RealModel"
    patience: 300000

    function test_approve_a_command() {
        const server = app.startLlamaServer();
        if (server.skip)
            skip(server.skip);
        verify(server.address, server.error);

        startBare({ models: { providers: { llamacpp: { baseUrl: server.address } } } });
        click(server.model, find("modelList"));
        click("Careful");
        click("applySetup");

        send("Run this command: uname -s");
        // Nobody watches this click, so it allows only the command that was asked for.
        find("approvalCard", find("timeline"));
        compare(call("exec.approval.list")[0].request.command, "uname -s");
        click("allowOnce");
        see("Linux", find("timeline"));

        const session = until(() => call("sessions.list").sessions.find(session => session.status === "idle"), "the turn to end");
        const reply = call("chat.history", { sessionKey: session.key }).messages.pop();
        compare(reply.role, "assistant");
        verify(["stop", "length"].includes(reply.stopReason), JSON.stringify(reply));
        console.info("The model replied:", JSON.stringify(reply.content));

        openPanel("Logs");
        see("Allowed once in the window", find("callRow"));
        see("Linux", find("callOutput"));
    }
}
