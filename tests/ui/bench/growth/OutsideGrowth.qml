import QtQuick

// What comes from or goes to other places: chat apps, providers, registries, OpenClaw and backups.
GrowthTest {
    name: "Outside"

    function startWithPostbox() {
        const paths = [fileBeside("../../channelplugins/postbox")];
        start({
            plugins: { load: { paths }, entries: { postbox: { enabled: true, config: { folder: app.workspace } } } },
            channels: { postbox: { enabled: true } }
        });
        until(() => call("channels.status").channels.some(({ state }) => state === "connected"), "the channel");
    }

    function transcript(n) {
        return times(20, turn => JSON.stringify({ type: "message", message: { role: "user", content: `Message ${turn} about topic${n}x` } })).join("\n");
    }

    function test_people() {
        subject(9, "paired people", size => {
            startWithPostbox();
            // Only three may ask at a time.
            times(size / 3, round => {
                const messages = times(3, n => `p${3 * round + n}`).map(from => ({ id: from, chat: from, from, name: `${from}x`, text: "Hello" }));
                app.writeFile("receive.json", JSON.stringify({ result: { messages } }));
                until(() => call("channels.people").requests.length === 3, "their requests");
                call("channels.people").requests.forEach(({ code }) => call("channels.pair", { code }));
            });
            app.writeFile("receive.json", JSON.stringify({ result: { messages: [] } }));
            linear("Open Channels", opening("Channels"), having("channelTabs"));
            flat("List them", choosingTab(1, "channelTabs"), having("toggleOwner"));
            linear("Make one an owner", clicking("toggleOwner"), having("Owner"));
            linear("Unpair them", clicking("unpairPerson"), lacking("Owner"));
        });
    }

    function test_undelivered() {
        subject(20, "undelivered messages", size => {
            app.writeFile("send.json", JSON.stringify({ error: "The box is full." }));
            startWithPostbox();
            const counting = count => showing(`(${count})`);
            const fail = n => app.post("send", { channel: "postbox", to: `p${n}`, message: lines(20), idempotencyKey: `m${n}` });
            openPanel("Channels");
            linear("They fail", () => times(size, fail), counting(size));
            linear("Discard one", clicking("discard"), counting(size - 1));
            reopen();
            linear("Open Channels", opening("Channels"), counting(size - 1));
        });
    }

    function test_models() {
        subject(400, "models that a provider lists", size => {
            start();
            const { address } = startServer(`node '${fileBeside("../bench/growth/models.mjs")}' ${size}`);
            openPanel("Setup");
            click("provider:custom");
            pasting(address, "providerAddress")();
            linear("List them", clicking("testConnection"), () => all("modelList")[0]?.count === size);
            linear("Type a key of a search", typing("m", "modelSearch"), () => find("modelSearch").text === "m");
            linear("Type the rest", typing("77x"), () => find("modelList").count === 1);
            linear("Use that one", clicking("applySetup"), having("composer"));
        });
    }

    function test_registry() {
        subject(20, "results of a registry's search", size => {
            times(size, n => shareSkill(`tide${n}x`, `Does job ${n}.`, { changelog: lines(size) }));
            start();
            startRegistry();
            discover("ClawHub");
            type("tide");
            linear("Search", pressing(Qt.Key_Return), showing("Line 19 of", "detail"));
            find("records").forceActiveFocus();
            linear("Choose the last, with as many lines of notes", pressing(Qt.Key_End), showing("Does job 9.", "detail"));
            linear("Install it", clicking("installSkill"), showing("Do the tide9x steps"));
        });
    }

    function test_move_in() {
        subject(30, "sessions, skills and commands of OpenClaw's", size => {
            const write = (name, text) => app.writeFile(`~/.openclaw/${name}`, text);
            write("openclaw.json", "{}");
            write("exec-approvals.json", JSON.stringify({ version: 1, agents: { main: { allowlist: times(size, n => ({ pattern: `/usr/bin/tool${n}` })) } } }));
            write("agents/main/sessions/sessions.json", JSON.stringify(table(size, n => [`agent:main:s${n}`, { sessionId: `s${n}` }])));
            times(size, n => {
                write(`agents/main/sessions/s${n}.jsonl`, transcript(n));
                write(`skills/s${n}x/SKILL.md`, lines(20));
            });
            start();
            openPanel("Settings");
            find("provider:test");
            linear("Preview the import", clicking("page:#import"), having("moveInMore:skills"));
            flat("Unfold the skills", clicking("moveInMore:skills"), having("Show fewer"));
            linear("Import", clicking("moveInProceed"), showing("items came over"));
        });
    }

    function test_backup() {
        subject(100, "sessions and skills to back up", size => {
            start();
            const { stateDir } = call("status");
            times(size, n => writeSkill(`${stateDir}/skills`, `s${n}x`, `Does job ${n}.`));
            times(size, n => call("sessions.import", { data: Qt.btoa(transcript(n)) }));
            openPanel("Settings");
            find("provider:test");
            click("page:#backup");
            click("backUp");
            linear("Back up", clicking("dialogAccept"), showing("Saved the backup", "backupOutcome"));
            const [folder] = /~\/wheelhouse-backup-[\d-]+/.exec(see("Saved the backup", "backupOutcome").text);
            verify(app.exists(`${folder}/skills/s${size - 1}x/SKILL.md`));
        });
    }
}
