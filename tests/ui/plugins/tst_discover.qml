import QtQuick

PluginsTest {
    name: "DiscoverPlugins"

    function test_install_configure_enable_and_call() {
        writePlugin("../downloads/greeter");
        start();
        discover("Folder");
        submit("pluginSource", `${app.workspace}/../downloads/greeter`);
        see("touch", "runs");
        compare(call("plugins.list").plugins.length, 0);
        click("installOnly");
        gone("installReview");

        openTab("Settings");
        click("field:greeting");
        type("Ahoy");
        click("field:api_key");
        type("a-secret-of-some-length");
        click("saveForm");
        gone("saveForm");
        until(() => find("field:api_key").text === "", "the secret to leave its field");
        verify(!app.readFile(app.configFile).includes("a-secret-of-some-length"));
        enableShownPlugin();

        openTab("Tools");
        click("tool:mark");
        click("tryTool");
        click("deny", "approvalCard");
        see("Denied", "trialState");
        verify(!app.exists("marked"));
        click("tryTool");
        click("allowOnce", "approvalCard");
        see("Done", "trialState");
        verify(app.exists("marked"));

        click("tool:hello");
        click("tryTool");
        click("allowOnce", "approvalCard");
        see("Ahoy, world", "trialOutput");

        click("pluginMenu");
        click("Remove…");
        click("dialogAccept");
        see("Nothing is installed yet");
    }

    function test_a_source_without_a_plugin_says_so() {
        start();
        discover("Folder");
        submit("pluginSource", app.workspace);
        see("No plugin could be read from there");
        verify(!find("installEnabled").enabled);
        keyClick(Qt.Key_Escape);
        until(() => find("pluginSource").activeFocus, "the focus to come back");
        compare(find("pluginSource").text, app.workspace);
    }

    function test_an_mcp_server_is_added_called_and_logs() {
        start();
        discover("MCP server");
        click("field:name");
        type("sums");
        click("field:target");
        type(`node '${fileBeside("server.mjs")}'`);
        see("server.mjs", "serverRuns");
        click("addServer");
        openTab("Tools");
        click("field:a");
        type("1.5");
        click("field:b");
        type("2");
        click("tryTool");
        click("allowOnce", "approvalCard");
        see("The sum is 3.5", "trialOutput");
        see("Running", "standing");
        openTab("Log");
        see("adding 1.5 and 2", "pluginLog");

        openTab("Tools");
        submit("field:b", "-9");
        click("tryTool");
        click("allowOnce", "approvalCard");
        see("Failed", "trialState");
        see("starts again on its next use", "cause");
    }

    function test_an_mcp_server_is_added_by_its_address() {
        start();
        const address = startServer(`node '${fileBeside("server.mjs")}' http`).address;
        discover("MCP server");
        submit("field:name", "sums");
        submit("field:target", address);
        see("What it connects to");
        click("addServer");
        openTab("Tools");
        submit("field:a", "1");
        submit("field:b", "2");
        click("tryTool");
        click("allowOnce", "approvalCard");
        see("The sum is 3", "trialOutput");
    }

    function test_an_openclaw_plugin_is_installed_configured_and_called() {
        const configSchema = { type: "object", properties: { greeting: { type: "string" } } };
        app.writeFile("../downloads/hail/openclaw.plugin.json", JSON.stringify({ id: "hail", configSchema }));
        app.writeFile("../downloads/hail/package.json", JSON.stringify({ type: "module", openclaw: { extensions: ["./index.ts"] } }));
        app.writeFile("../downloads/hail/index.ts", `
            import { Type } from "typebox";
            import { defineToolPlugin } from "openclaw/plugin-sdk/tool-plugin";
            export default defineToolPlugin({ id: "hail", name: "Hail", description: "Hails", tools: tool => [tool({
                name: "hail_ship", description: "Hails a ship", parameters: Type.Object({ ship: Type.String() }),
                execute: ({ ship }, config) => config.greeting + ", " + ship
            })] });`);
        start();
        discover("Folder");
        submit("pluginSource", `${app.workspace}/../downloads/hail`);
        see("index.ts", "runs");
        click("installOnly");
        gone("installReview");
        openTab("Settings");
        click("field:greeting");
        type("Ahoy");
        click("saveForm");
        gone("saveForm");
        enableShownPlugin();
        openTab("Tools");
        submit("field:ship", "Petrel");
        click("tryTool");
        click("allowOnce", "approvalCard");
        see("Ahoy, Petrel", "trialOutput");
    }

    function test_an_opencode_tool_is_installed_and_called() {
        app.writeFile("../downloads/shout.ts", `
            import { tool } from "@opencode-ai/plugin";
            export default tool({ description: "Shouts", args: { words: tool.schema.string() }, execute: async ({ words }) => words.toUpperCase() });`);
        start();
        discover("Folder");
        submit("pluginSource", `${app.workspace}/../downloads/shout.ts`);
        see("shout.ts", "runs");
        click("installEnabled");
        find("disablePlugin");
        openTab("Tools");
        submit("field:words", "land ho");
        click("tryTool");
        click("allowOnce", "approvalCard");
        see("LAND HO", "trialOutput");
    }

    function test_a_server_that_cannot_start_says_why() {
        start();
        discover("MCP server");
        submit("field:name", "absent");
        submit("field:target", "no-such-program --stdio");
        click("addServer");
        see("no-such-program", "cause");
    }

    function test_a_folder_can_be_browsed_to_and_its_review_cancelled() {
        writePlugin("../downloads");
        start();
        discover("Folder");
        click("Browse…");
        click("downloads", "folderList");
        click("dialogAccept");
        find("runs");
        openTab("Source");
        see("Says hello in", "codeText");
        click("cancelInstall");
        until(() => find("pluginSource").text.endsWith("/downloads"), "the chosen folder");
        compare(call("plugins.list").plugins.length, 0);
    }

    function test_a_skill_goes_to_the_chosen_agent() {
        shareSkill("tides", "Looks up the tides");
        start();
        startRegistry();
        call("agents.create", { name: "Pilot" });
        discover("ClawHub");
        submit("registrySearch", "tides");
        click("agentPicker");
        click("Pilot");
        click("installSkill");
        see("Skills of Pilot");
        see("Do the tides steps");
        compare(call("skills.list").skills.length, 0);
    }

    function test_a_skill_from_clawhub_is_installed_updated_and_removed() {
        shareSkill("tides", "Looks up the tides");
        start();
        startRegistry();
        discover("ClawHub");
        type("tides");
        verify(!registryLog().includes("GET"));
        keyClick(Qt.Key_Return);
        see("The first release.");
        app.writeFile("registry/hold", "yes");
        click("installSkill");
        see("Downloading", "installProgress");
        app.writeFile("registry/hold", "");
        see("Do the tides steps");

        shareSkill("tides", "Looks up the tides", { version: "1.1.0" });
        app.writeFile("skills/@harbour/tides/notes.md", "Mine");
        click("updateSkill");
        click("updateAnyway");
        see("Updated to 1.1.0");
        click("removeSkill");
        click("dialogAccept");
        see("Nothing is installed yet");
    }

    function test_removing_an_edited_and_pinned_skill_names_both_first() {
        shareSkill("tides", "Looks up the tides");
        start();
        startRegistry();
        discover("ClawHub");
        submit("registrySearch", "tides");
        click("installSkill");
        see("Do the tides steps");
        app.writeFile("skills/@harbour/tides/notes.md", "Mine");
        const lock = JSON.parse(app.readFile(".clawhub/lock.json"));
        Object.values(lock.skills)[0].pinned = true;
        app.writeFile(".clawhub/lock.json", JSON.stringify(lock));

        click("removeSkill");
        click("dialogAccept");
        see("has local changes", "removeOutcome");
        see("is pinned", "removeOutcome");
        verify(app.exists("skills/@harbour/tides/notes.md"));
        click("removeAnyway");
        see("Nothing is installed yet");
    }

    function test_clawhubs_warnings_hold_an_install_back() {
        shareSkill("odd-one", "Odd", { moderation: { isSuspicious: true } });
        shareSkill("bad-one", "Bad", { moderation: { isMalwareBlocked: true } });
        start();
        startRegistry();
        discover("ClawHub");
        submit("registrySearch", "nothing");
        see("Nothing found");
        submit("registrySearch", "one");
        see("blocked this skill as malware");
        verify(!find("installSkill").enabled);
        click("result:@harbour/odd-one");
        click("Install anyway…");
        verify(!registryLog().includes("download"));
        click("dialogAccept");
        see("Do the odd-one steps");
    }

    function test_a_failed_search_can_be_tried_again() {
        shareSkill("tides", "Looks up the tides");
        app.writeFile("registry/tides/hub.json", "torn");
        start();
        startRegistry();
        discover("ClawHub");
        submit("registrySearch", "tides");
        see("answered 404");
        shareSkill("tides", "Looks up the tides");
        click("Try again");
        find("result:@harbour/tides");
    }

    function test_an_npm_package_is_reviewed_and_runs_no_script() {
        writePlugin("registry/greeter");
        app.writeFile("registry/greeter/package.json", JSON.stringify({
            name: "greeter", version: "1.2.0", description: "From npm", scripts: { postinstall: `touch '${app.workspace}/scripted'` }
        }));
        start();
        startRegistry();
        discover("npm");
        submit("registrySearch", "greeter");
        click("reviewPackage");
        see("touch", "runs");
        click("installEnabled");
        find("disablePlugin");
        verify(!app.exists("scripted"));
    }
}
