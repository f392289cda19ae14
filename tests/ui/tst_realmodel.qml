import QtQuick
import Wheelhouse.Testing

// The main job from the first run on, with a real llama-server at the far end.
WindowTest {
    name: "RealModel"
    patience: 300000

    function lastReply() {
        const sessionKey = call("sessions.list").sessions[0]?.key;
        return sessionKey && call("chat.history", { sessionKey }).messages.filter(message => message.role === "assistant").pop();
    }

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
        // Nobody watches the click, so it allows only the command that was asked for.
        const first = until(() => lastReply(), "the model's answer");
        compare(first.content.find(part => part.type === "toolCall")?.arguments.command, "uname -s", JSON.stringify(first.content));
        click("allowOnce");
        see("Linux", "timeline");

        const reply = until(() => lastReply()?.seq > first.seq && lastReply(), "the closing words");
        verify(["stop", "length"].includes(reply.stopReason), JSON.stringify(reply));
        console.info("The model replied:", JSON.stringify(reply.content));

        openPanel("Logs");
        see("Allowed once in the window", "callRow");
        see("Linux", "callOutput");
    }
}
