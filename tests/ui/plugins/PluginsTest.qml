import QtQuick
import Wheelhouse.Testing

// A window test with plugins, skills and a registry to show in the Plugins panel.
WindowTest {
    id: root

    property string registryProcess

    function writePlugin(folder, more) {
        root.app.writeFile(`${folder}/README.md`, "# Greeter\n\nSays hello in **your** words.\n\n![logo](logo.png)\n\n"
                           + "| Tool | What it does |\n|---|---|\n| `hello` | Greets |\n| `mark` | Leaves a file |\n\n"
                           + "```sh\nwheelhouse plugins enable greeter\n```\n");
        root.app.writeFile(`${folder}/plugin.manifest.json`, JSON.stringify(Object.assign({
            id: "greeter",
            name: "Greeter",
            version: "1.2.0",
            kind: "tool",
            description: "Says hello in your words",
            config_schema: {
                type: "object",
                properties: {
                    greeting: { type: "string", title: "Greeting", description: "What hello says", default: "Hello" },
                    times: { type: "integer", title: "Times", maximum: 3 },
                    api_key: { type: "string", title: "API key", secret: true }
                }
            },
            commands: [
                { name: "hello", type: "template", description: "Greets", response_template: "{{config.greeting}}, world" },
                { name: "mark", type: "process", description: "Leaves a file", program: "touch", args: [`${root.app.workspace}/marked`] }
            ]
        }, more), null, 2));
    }

    function writeSkill(folder, name, description, frontMatter) {
        root.app.writeFile(`${folder}/${name}/SKILL.md`,
                           `---\nname: ${name}\ndescription: ${description}\n${frontMatter ?? ""}\n---\n# Steps\n\nDo the ${name} steps.\n`);
    }

    function shareSkill(name, summary, more) {
        root.writeSkill("registry", name, summary);
        root.app.writeFile(`registry/${name}/hub.json`,
                           JSON.stringify(Object.assign({ summary, version: "1.0.0", changelog: "The first release." }, more)));
    }

    function fileBeside(name) {
        return decodeURIComponent(Qt.resolvedUrl(name).toString().replace("file://", ""));
    }

    // Starts a server that prints its address, and ends with the runtime.
    function startServer(command) {
        root.callTool("exec", { command, background: true });
        const request = root.until(() => root.call("exec.approval.list").find(one => one.request.command === command), "the request");
        root.call("exec.approval.resolve", { id: request.id, decision: "allow-once" });
        const processId = root.until(() => root.call("processes.list").processes.find(one => one.command === command)).processId;
        const address = root.until(() => /listening on (\S+)\n/.exec(root.call("processes.tail", { processId }).text), "the server")[1];
        return { processId, address };
    }

    // Serves the workspace's folder `registry` as ClawHub and as npm.
    function startRegistry() {
        root.app.writeFile("registry/hold", "");
        const { processId, address } = root.startServer(`node '${root.fileBeside("registry.mjs")}' '${root.app.workspace}/registry'`);
        root.registryProcess = processId;
        root.app.setEnvironment("CLAWHUB_REGISTRY", address);
        root.app.setEnvironment("npm_config_registry", address);
    }

    function registryLog() {
        return root.call("processes.tail", { processId: root.registryProcess }).text;
    }

    function discover(source) {
        root.openPanel("Plugins");
        root.click("Discover");
        root.click(source, root.find("sources"));
    }

    function submit(field, text) {
        root.click(field);
        root.keyClick(Qt.Key_A, Qt.ControlModifier);
        root.type(text);
        root.keyClick(Qt.Key_Return);
    }

    function openTab(name) {
        root.click(name, root.find("detailTabs"));
    }

    function enableShownPlugin() {
        root.click("enablePlugin");
        root.click("dialogAccept");
        root.find("disablePlugin");
    }
}
