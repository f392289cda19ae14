import QtQuick

// The config, and what it holds.
GrowthTest {
    name: "Setup"

    function test_agents() {
        subject(20, "agents, each with a model and a turn", size => {
            const entries = table(size, n => [`a${n}`, { model: `test/m${n}` }]);
            start({ agents: { entries }, models: { providers: { test: { models: times(size, n => ({ id: `m${n}` })) } } } });
            times(size, n => {
                app.script({ text: "Done" });
                call("chat.send", { sessionKey: `agent:a${n}:main`, message: "Hi", idempotencyKey: `run${n}` });
                call("agent.wait", { runId: `run${n}` });
            });
            linear("Start the window", reopen, showing("Hi", "sessionList"));
            linear("Offer them for a new session", clicking("newSession"), showing("With a1"));
            keyClick(Qt.Key_Escape);
            linear("Open Agents", opening("Agents"), having("field:agents.entries.a0.name"));
            flat("Choose another", clicking("agent:a1"), having("field:agents.entries.a1.name"));
            flat("Type its name", typing("Ann", "field:agents.entries.a1.name"), having("Unsaved"));
            linear("Save it", pressing(Qt.Key_S, Qt.ControlModifier), having("Ann", "agentList"));
            find("field:agents.entries.a1.model.primary").forceActiveFocus();
            linear("Suggest models", pressing(Qt.Key_Down), showing("test/m2", "menuItems"));
            keyClick(Qt.Key_Escape);
            linear("Open Permissions", opening("Permissions"), having("cell:a0:read_file"));
            click("cell:a0:read_file");
            linear("Deny a tool", clicking("choose:deny"), showing("set here", "cell:a0:read_file"));
            linear("Save that", clicking("saveDraft"), lacking("saveDraft"));
            linear("Open Usage", opening("Usage"), showing("test/m", "byModel"));
            flat("Usage of one", clicking("usageOf:a1"), lacking("byAgent"));
        });
    }

    function test_instructions() {
        subject(100, "lines of instructions", size => {
            app.writeFile("AGENTS.md", lines(size));
            start();
            openPanel("Agents");
            linear("Open them", choosingTab(1, "agentTabs"), showing(`Line ${size - 1} of`, "codeText"));
            flat("Type in them", typing("New", "codeText"), showing("New", "codeText"));
            keyClick(Qt.Key_S, Qt.ControlModifier);
            linear("What the model sees", choosingTab(2, "agentTabs"), showing("read_file", "preview"));
        });
    }

    function test_rules() {
        subject(200, "command rules, a tenth of them risky", size => {
            start({ permissions: { commands: table(size, n => [n % 10 === 9 ? `python3 tool${n}/*` : `tool${n} run *`, "allow"]) } });
            linear("Open Permissions", opening("Permissions"), having("cell:main:read_file"));
            flat("List them", choosingTab(2), having("rule:tool0 run *"));
            linear("Test a line", typing("tool7 run", "testLine"), showing("tool7 run *", "testOutcome"));
            typing("make *", "rulePattern")();
            linear("Add one", clicking("addRule"), having("saveDraft"));
            linear("Save it", clicking("saveDraft"), lacking("saveDraft"));
            linear("The audit", choosingTab(3), showing("python3 tool"));
            linear("Open Settings", opening("Settings"), having("openProvider"));
            linear("Search the settings", typing("tool7 ", "settingsSearch"), showing("tool7 run"));
        });
    }

    function test_config() {
        subject(50, "models, allowed commands and routes in the config", size => {
            start({
                models: { providers: { test: { models: times(size, n => ({ id: n ? `m${n}` : "scripted", contextWindow: 8000 })) } } },
                tools: { exec: { allowlist: times(size, n => `/usr/bin/tool${n}`) } },
                channels: { telegram: { enabled: false, botToken: "1:a-token", apiRoot: app.modelAddress } },
                bindings: times(size, n => ({ agentId: "main", match: { channel: "telegram", peer: { kind: "direct", id: `${n}` } } }))
            });
            linear("Open Channels", opening("Channels"), having("channelTabs"));
            flat("Show the routes", choosingTab(2, "channelTabs"), showing("Person 1"));
            linear("Remove one", clicking("removeRule"), lacking("Person 0"));
            flat("Open Model", opening("Setup"), having("provider:custom"));
            linear("Open Settings", opening("Settings"), having("provider:test"));
            linear("Unfold the provider", clicking("openProvider", "provider:test"), having("field:models.providers.test.models.0.name"));
            flat("Type in a field", typing("Own", "field:models.providers.test.models.0.name"), having("Edited"));
            linear("Save", pressing(Qt.Key_S, Qt.ControlModifier), () => app.readFile(app.configFile).includes("Own") && lacking("Edited")());
            linear("Show the tools' page", clicking("page:tools"), having("field:tools.exec.allowlist.1"));
            linear("Show the file", clicking("page:#file"), showing(`tool${size - 1}`, "codeText"));
            flat("Type in it", typing("   ", "codeText"), showing("Unsaved changes"));
            keyClick(Qt.Key_S, Qt.ControlModifier);
            linear("Show its history", clicking("page:#history"), showing("Restoring would change"));
        });
    }

    function test_skills() {
        subject(100, "skills", size => {
            times(size, n => writeSkill("skills", `s${n}x`, `Does job ${n}.`));
            start();
            linear("Suggest them in the composer", typing("/s", "composer"), showing("s0x", "skillSuggestions"));
            linear("Open Plugins", opening("Plugins"), having("skill:s0x"));
            linear("Search", typing("s77x", "installedSearch"), () => find("records").count === 1);
            linear("End the search", pressing(Qt.Key_Escape), () => find("records").count === size);
            linear("Open Agents", opening("Agents"), having("skills:all"));
            flat("Scroll to the last", scrollingDown(find("skills:all")), having("skill:s9x"));
            linear("Turn one off", clicking("switch", "skill:s9x"), () => !find("skill:s9x").checked);
        });
    }

    function test_plugin_tools() {
        subject(30, "tools of a plugin", size => {
            const commands = times(size, n => ({ name: `t${n}`, type: "template", description: "Greets", response_template: "Hello" }));
            writePlugin("../greeter", { commands });
            start({ plugins: { load: { paths: [`${app.workspace}/../greeter`] }, entries: { greeter: { enabled: true } } } });
            linear("Open Plugins", opening("Plugins"), having("disablePlugin"));
            linear("List them", choosingTab(2, "detailTabs"), having("tool:t1"));
            flat("Unfold one", clicking("tool:t1"), () => all("tryTool", find("tool:t1").parent).length > 0);
            linear("Open Permissions", opening("Permissions"), having("cell:main:read_file"));
            openPanel("Agents");
            linear("What the model sees", choosingTab(2, "agentTabs"), showing("Tools ·", "preview"));
        });
    }
}
