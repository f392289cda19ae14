import QtQuick
import "../plugins"

// Visits every panel, empty and full, the main dialogs and menus, and the first run, and emits `arrived` at each.
// It finds its way by object names and by its own data, so it works in any language.
PluginsTest {
    id: root

    readonly property string token: "a-token-for-the-tour"

    signal opened
    signal arrived(place: string)

    function stop(place) {
        root.mouseMove(root.find("connections"), 600, -10);
        root.until(() => root.all("spinner").length === 0, `${place} to load`);
        root.arrived(place);
    }

    // Clicks `name`, and stops once `sign` shows.
    function visit(place, name, sign) {
        root.click(name);
        root.find(sign);
        root.stop(place);
    }

    function showTab(index, tabs) {
        root.click(`segment:${index}`, tabs ?? "panelTabs");
    }

    function visitPopup(place, name, sign) {
        root.visit(place, name, sign);
        root.keyClick(Qt.Key_Escape);
        root.until(() => root.all(sign).length === 0, `${place} to close`);
    }

    function visitMenu(place, name) {
        root.visitPopup(place, name, "menuItems");
    }

    function toolCall(name, args) {
        root.app.script({ toolCalls: [{ name, arguments: args }] });
    }

    function begin(label, message) {
        const sessionKey = root.call("sessions.create", { label }).key;
        root.call("chat.send", { sessionKey, message, idempotencyKey: label });
    }

    function answer(decision) {
        const approval = root.until(() => root.call("exec.approval.list")[0], "a request");
        root.call("exec.approval.resolve", { id: approval.id, decision });
    }

    function tour(config) {
        root.writePlugin("../downloads/greeter");
        root.shareSkill("tide-tables", "Look up the tides for any harbour");
        root.app.setEnvironment("ANTHROPIC_API_KEY", "an-example-key");
        root.startBare(root.merged({
            gateway: { auth: { token: root.token }, nodes: { pairing: { autoApproveLocal: false } } },
            models: { providers: { llamacpp: { baseUrl: root.app.modelAddress } } }
        }, config));
        root.opened();
        root.until(() => root.app.window.contentItem.width === root.app.window.width, "the window's size to hold");
        root.tourFirstRun();
        root.tourEmptyPanels();
        root.doSomeWork();
        root.tourSessions();
        root.tourApprovalsAndLogs();
        root.tourRepeatedCommand();
        root.tourAgentsAndPermissions();
        root.tourPlugins();
        root.tourCanvas();
        root.tourAutomations();
        root.tourChannelsAndUsage();
        root.tourNodes();
        root.tourSettings();
        root.tourShell();
    }

    function tourFirstRun() {
        root.visit("setup-custom", "provider:custom", "providerAddress");
        root.visit("setup-local", "provider:gguf", "modelPath");
        root.visit("setup", "provider:llamacpp", "modelList");
        root.visit("sessions-empty", "applySetup", "composer");
    }

    function tourEmptyPanels() {
        for (const name of ["Approvals", "Logs", "Plugins", "Canvas", "Automations", "Nodes", "Usage"]) {
            root.openPanel(name);
            root.stop(`${name.toLowerCase()}-empty`);
        }
    }

    function doSomeWork() {
        root.app.writeFile("CHANGELOG.md", "# Changelog\n\n## Unreleased\n\n- Search finds words in any letter case.\n");
        root.app.writeFile("build/index.html", "<h1>Harbour</h1>\n");
        root.app.writeFile("serve.sh", "echo 'Serving build/ on port 4000'\necho 'GET /index.html 200'\nexec sleep 600\n");

        root.toolCall("exec", { command: "sh serve.sh", background: true });
        root.app.script({ text: "The [preview](http://127.0.0.1:4000) serves `build/`.\n\n> Stop it when you are done.\n\n"
                          + "```js\n// The port\nexport const port = Number(env[\"PORT\"] ?? 4000);\n```\n\n| Page | Status |\n|---|---|\n| Index | 200 |" });
        root.begin("Preview the site", "Start the preview server.");
        root.answer("allow-once");
        root.call("agent.wait", { runId: "Preview the site" });

        root.toolCall("exec", { command: "mkdir -p dist" });
        root.toolCall("exec", { command: "rm -r build" });
        root.toolCall("write_file", { path: "~/Documents/harbour/settings.ini", content: "[site]\nport = 4000\n" });
        root.begin("Tidy the project", "Tidy up, and save my settings.");
        root.answer("allow-always");
        root.answer("deny");
        root.until(() => root.call("exec.approval.list").length === 1);

        root.toolCall("edit_file", { path: "CHANGELOG.md", oldText: "## Unreleased", newText: "## 1.4.0" });
        root.toolCall("exec", { command: "ls build && rm -r build/ && npm run bundle" });
        root.begin("Release 1.4", "Date the changelog for 1.4.0, then make a clean bundle.");
        root.until(() => root.call("exec.approval.list").length === 2);
    }

    function tourSessions() {
        root.openPanel("Sessions");
        root.click("Preview the site", "sessionList");
        root.see("// The port</span>", "timeline");
        root.stop("sessions-reply");
        root.click("Release 1.4", "sessionList");
        root.see("npm run bundle", "timeline");
        root.find("approvalCard");
        root.stop("sessions");
        root.visitPopup("sessions-context", "contextMeter", "compactNow");
        root.visitPopup("sessions-folder", "openFolder", "folderPath");
        root.visitMenu("sessions-menu", "sessionActions");
        root.visitMenu("sessions-reasoning", "reasoningPicker");
    }

    function tourApprovalsAndLogs() {
        root.openPanel("Approvals");
        root.see("port = 4000");
        root.stop("approvals-file");
        root.click("ls build && rm -r build/ && npm run bundle", "records");
        root.see("npm run bundle", "detail");
        root.stop("approvals");
        for (const [form, button, sign] of [["rule", "allowLonger", "saveRule"], ["edit", "edit", "allowEdited"], ["deny", "denyWithReason", "denyAndStop"]]) {
            root.visit(`approvals-${form}`, button, sign);
            root.click("cancelAnswer");
        }
        root.keyClick(Qt.Key_A, Qt.ControlModifier);
        root.find("allowSelected");
        root.stop("approvals-several");
        root.click("clearSelection");
        root.showTab(1);
        root.find("callRow");
        root.stop("approvals-history");
        root.showTab(2);
        root.find("removeRule");
        root.stop("approvals-rules");

        root.visit("logs", "rail:Logs", "callRow");
        root.showTab(1);
        root.see("GET /index.html");
        root.stop("logs-processes");
    }

    function tourRepeatedCommand() {
        const request = () => root.call("exec.approval.list").find(one => one.request.command === "touch stamp");
        for (let time = 0; time < 3; ++time) {
            root.ask("touch stamp");
            root.call("exec.approval.resolve", { id: request().id, decision: "allow-once" });
        }
        root.ask("touch stamp");
        root.openPanel("Approvals");
        root.click("touch stamp", "records");
        root.find("makeRule");
        root.stop("approvals-repeated");
        root.call("exec.approval.resolve", { id: request().id, decision: "allow-once" });
    }

    function tourAgentsAndPermissions() {
        root.visit("agents", "rail:Agents", "field:agents.entries.main.name");
        root.visitPopup("agents-model", "pickModel", "pickerSearch");
        root.visitPopup("agents-new", "newAgent", "agentName");
        root.visitMenu("agents-menu", "agentMenu");
        root.showTab(1, "agentTabs");
        root.until(() => root.find("codeText").text !== "", "the file");
        root.stop("agents-instructions");
        root.showTab(2, "agentTabs");
        root.see("read_file");
        root.stop("agents-prompt");

        root.visit("permissions", "rail:Permissions", "read_file");
        root.visitMenu("permissions-decision", "cell:main:read_file");
        root.visitMenu("permissions-agent", "heading:main");
        root.showTab(1);
        root.find("heading:safe");
        root.stop("permissions-profiles");
        root.visitMenu("permissions-profile", "heading:safe");
        root.showTab(2);
        root.click("testLine");
        root.type("ls && rm -r build");
        root.see("rm -r build", "testOutcome");
        root.stop("permissions-commands");
        root.showTab(3);
        root.until(() => root.app.bringInReach(root.find("deepAudit")), "the audit");
        root.stop("permissions-audit");
    }

    function tourPlugins() {
        root.startRegistry();
        root.openPanel("Plugins");
        root.showTab(1);
        root.submit("registrySearch", "tide");
        root.see("The first release.");
        root.stop("plugins-clawhub");
        root.click("installSkill");
        root.see("Do the tide-tables steps");
        root.stop("plugins-skill");
        root.showTab(1);
        root.showTab(3, "sources");
        root.find("field:target");
        root.stop("plugins-server");
        root.showTab(2, "sources");
        root.submit("pluginSource", `${root.app.workspace}/../downloads/greeter`);
        root.find("runs");
        root.stop("plugins-review");
        root.visit("plugins", "installEnabled", "disablePlugin");
        root.visitMenu("plugins-menu", "pluginMenu");
        root.showTab(3, "detailTabs");
        root.find("field:greeting");
        root.stop("plugins-settings");
        root.showTab(1, "detailTabs");
        root.see("Leaves a file", "document");
        root.stop("plugins-readme");
        root.showTab(2, "detailTabs");
        root.visit("plugins-tools", "tool:mark", "tryTool");
    }

    function tourCanvas() {
        const labels = ["Jan", "Feb", "Mar"];
        const draw = (type, title, data) => root.call("tools.invoke", { name: "canvas", args: { type, name: type, title, data }, sessionKey: "main" });
        draw("table", "Calls by port", [{ Port: "Bergen", Calls: 412 }, { Port: "Molde", Calls: 116 }]);
        draw("bar", "Passengers", { labels, datasets: [{ label: "Ferries", data: [124, 151, 142] }, { label: "Cargo", data: [98, 104, 131] }] });
        root.openPanel("Canvas");
        root.until(() => root.all("plot").some(plot => plot.pointCount > 0), "a drawn chart");
        root.stop("canvas");
        root.click("openItem", "card:table");
        root.see("Bergen", "itemDetail");
        root.stop("canvas-table");
        root.visitMenu("canvas-export", "exportItem");
    }

    function tourAutomations() {
        root.openPanel("Automations");
        root.visit("automations-editor", "digestTemplate", "nextRun");
        root.click("saveJob");
        root.app.script({ text: "## Today\n\n- **High tide** at noon\n- A [new timetable](https://example.org)" });
        root.click("runJob");
        root.see("High tide", "jobRun");
        root.stop("automations");
        root.visitPopup("automations-remove", "removeJob", "dialogAccept");
        root.showTab(1);
        const source = "steps: [{id: a, input: {prompt: Which city, responseSchema: {type: string}}}]";
        root.call("workflow.save", { name: "greet", source: "# Greets\nsteps:\n- id: hello\n  run: echo hello\n" });
        root.call("workflow.run", { workflow: "city", source });
        root.visit("workflows-run", "city", "gateResponse");
        root.click("greet");
        root.see("echo hello", "codeText");
        root.stop("workflows-editor");
    }

    function tourChannelsAndUsage() {
        root.visit("channels", "rail:Channels", "saveChannel");
        root.call("config.set", { path: "channels.telegram", value: { enabled: false, botToken: "123456:example", apiRoot: root.app.modelAddress } });
        root.showTab(1, "channelTabs");
        root.find("dmPolicy");
        root.stop("channels-people");
        root.showTab(2, "channelTabs");
        root.find("dmScope");
        root.stop("channels-routing");
        root.visit("usage", "rail:Usage", "byTool");
        root.visitPopup("usage-budget", "editBudget", "dialogAccept");
    }

    function tourNodes() {
        const command = `WHEELHOUSE_STATE_DIR=node WHEELHOUSE_CONFIG_PATH=node.json "$(dirname "$(readlink /proc/$PPID/exe)")/../../bin/wheelhouse" \
            node run --name "Build box" --url ${root.call("status").gateway.url} --token ${root.token}`;
        root.callTool("exec", { command, background: true });
        const request = root.until(() => root.call("exec.approval.list").find(one => one.request.command.includes("Build box")), "the request");
        root.call("exec.approval.resolve", { id: request.id, decision: "allow-once" });
        root.openPanel("Nodes");
        root.see("Build box", "detail");
        root.stop("nodes");
        root.visitPopup("nodes-join", "addNode", "dialogAccept");
    }

    function furnishOpenClaw() {
        const write = (name, content) => root.app.writeFile(`~/.openclaw/${name}`, JSON.stringify(content));
        write("openclaw.json", { channels: { discord: { token: "an-example-token" }, imessage: {} } });
        write("agents/main/sessions/sessions.json", { "agent:main:main": { sessionId: "s1", label: "Colours" } });
        write("agents/main/sessions/s1.jsonl", { type: "message", message: { role: "user", content: "I like teal" } });
        root.writeSkill("~/.openclaw/skills", "knots", "Ties a bowline");
    }

    function tourSettings() {
        root.visit("settings", "rail:Settings", "openProvider");
        root.visit("settings-tools", "page:tools", "field:tools.profile");
        root.click("page:#file");
        root.see("gateway", "codeText");
        root.stop("settings-file");
        root.visit("settings-history", "page:#history", "version");
        root.visit("settings-check", "page:#check", "checkAgain");
        root.visit("settings-backup", "page:#backup", "backUp");
        root.visit("settings-import", "page:#import", "moveInFolder");
        root.furnishOpenClaw();
        root.visit("settings-import-preview", "moveInAgain", "moveIn:left:imessage");
    }

    function tourShell() {
        root.openPanel("Sessions");
        root.visit("paused", "pauseAgents", "pauseNotice");
        root.visitPopup("connections", "connections", "gatewayAddress");
        root.visitPopup("finder", "openSearch", "finderResults");
    }
}
