import QtQuick
import Wheelhouse.Testing

WindowTest {
    name: "Agents"

    function openAgents(config) {
        start(config);
        openPanel("Agents");
        find("agent:main");
    }

    function ids() {
        return call("agents.list").agents.map(agent => agent.id).join(" ");
    }

    function fill(field, text) {
        click(field);
        keyClick(Qt.Key_A, Qt.ControlModifier);
        type(text);
    }

    function save() {
        click("saveForm");
        gone("saveForm");
    }

    function fromMenu(item) {
        click("agentMenu");
        click(item);
    }

    function editorText() {
        return find("codeText").text;
    }

    function test_anAgentBuiltInFormsAloneShapesItsNextRequest() {
        start();
        openPanel("Agents");
        click("newAgent");
        click("template:coder");
        fill("agentName", "Site");
        click("dialogAccept");
        const field = key => `field:agents.entries.site.${key}`;
        fill(field("name"), "Webmaster");
        fill(field("identity.theme"), "a lighthouse keeper");
        fill(field("model.primary"), "test/big-one");
        fill(field("tools.profile"), "readonly");
        click("add:agents.entries.site.tools.denied");
        type("search_files");
        save();

        click("Instructions");
        see("Reproduce a bug");
        click("SOUL");
        see("Be direct");
        fill("codeText", "Speak in rhymes.");
        save();

        app.script({ text: "Ahoy" });
        click("startSession");
        send("Hello");
        see("Ahoy");
        const request = app.requests()[0];
        compare(request.model, "big-one");
        compare(request.tools.map(tool => tool.function.name).sort().join(" "), "canvas list_dir read_file");
        const prompt = request.messages[0].content;
        for (const words of ["You are Webmaster", "a lighthouse keeper", "Reproduce a bug", "Speak in rhymes."])
            verify(prompt.includes(words), `${words} in ${prompt}`);
        compare(ids(), "main site");

        // The same session takes up a change at its next turn.
        openPanel("Agents");
        click("Settings", "agentTabs");
        fill(field("model.primary"), "test/small-one");
        save();
        app.script({ text: "Aye" });
        openPanel("Sessions");
        send("Again");
        see("Aye");
        compare(app.requests()[1].model, "small-one");
    }

    function test_thePickerListsAProvidersModels() {
        openAgents({ agents: { defaults: { model: "test/old" } } });
        click("pickModel");
        find("scripted", "pickerModels");
        until(() => find("pickerProvider").count > 1, "the providers");
        compare(find("pickerProvider").displayText, "test");
        click("dialogAccept");
        click("pickFallback");
        fill("pickerSearch", "unlisted");
        see("No listed model matches");
        keyClick(Qt.Key_Return);
        save();
        const seen = call("agents.preview", { agentId: "main" });
        compare(`${seen.model} ${seen.fallbacks}`, "test/scripted test/unlisted");
    }

    function test_copyMakeDefaultAndDelete() {
        openAgents();
        app.writeFile("AGENTS.md", "House rules.");
        fromMenu("Copy…");
        click("dialogAccept");
        until(() => find("agent:main-copy").highlighted, "the copy to be open");
        click("Instructions");
        see("House rules.");
        fromMenu("Make it the default");
        see("Default", "agent:main-copy");
        compare(ids(), "main-copy main");

        fill("codeText", "Unsaved");
        click("Settings", "agentTabs");
        fill("field:agents.entries.main-copy.name", "Unsaved");
        fromMenu("Delete…");
        see("Its sessions stay, and so does its workspace");
        click("dialogAccept");
        gone("agent:main-copy");
        gone("saveForm");
        compare(ids(), "main");
        click("agentMenu");
        verify(!find("Delete…").enabled);
    }

    function test_resettingItsLastSettingKeepsAnAgent() {
        openAgents({ agents: { entries: { main: {}, other: { name: "Other" } } } });
        click("agent:other");
        click("reset:agents.entries.other.name");
        save();
        compare(ids(), "main other");
    }

    function test_anUnsavedEditOfTheImpliedAgentOutlastsAddingAnother() {
        openAgents();
        fill("field:agents.entries.main.name", "First");
        click("newAgent");
        click("dialogAccept");
        find("agent:assistant");
        save();
        compare(call("agents.list").agents.map(agent => agent.name).join(" "), "First Assistant");
    }

    function test_theEditorKeepsWhatWasNotEdited() {
        app.writeFile("AGENTS.md", "# Règles\r\n\r\n10\u00a0km <b>&</b>\t助手  \r\n");
        openAgents();
        click("Instructions");
        see("Règles");
        click("codeText");
        keyClick(Qt.Key_End, Qt.ControlModifier);
        type("More");
        keyClick(Qt.Key_S, Qt.ControlModifier);
        gone("saveForm");
        compare(app.readFile("AGENTS.md"), "# Règles\r\n\r\n10\u00a0km <b>&</b>\t助手  \r\nMore");
    }

    function test_aRefusedAgentKeepsItsName() {
        openAgents();
        app.writeFile(app.configFile, "{ broken");
        click("newAgent");
        fill("agentName", "Scout");
        click("dialogAccept");
        see("wheelhouse.json:1:", "addProblem");
        compare(find("agentName").text, "Scout");
    }

    function test_unsavedTextSurvivesALookElsewhere() {
        openAgents({ agents: { entries: { main: {}, other: { workspace: "other" } } } });
        click("Instructions");
        see("How to work");
        fill("codeText", "Draft");
        click("MEMORY");
        see("Lasting facts and decisions");
        click("agent:other");
        click("AGENTS");
        see("How to work");
        click("agent:main");
        until(() => editorText() === "Draft", "the draft");
        click("discardForm");
        see("How to work");
    }

    function test_anOutsideEditIsNotSavedOver_data() {
        return [{ tag: "keepMine", text: "Mine" }, { tag: "takeTheirs", text: "Theirs" }];
    }

    function test_anOutsideEditIsNotSavedOver(data) {
        openAgents();
        click("Instructions");
        see("How to work");
        fill("codeText", "Mine");
        app.writeFile("AGENTS.md", "Theirs");
        click("saveForm");
        see("AGENTS.md has changed on disk as well");
        compare(app.readFile("AGENTS.md"), "Theirs");
        click(data.tag);
        if (data.tag === "keepMine")
            save();
        compare(editorText(), data.text);
        compare(app.readFile("AGENTS.md"), data.text);
    }

    function test_thePreviewShowsSizesAndCuts() {
        app.writeFile("AGENTS.md", "Begin " + "x ".repeat(2000));
        app.writeFile("MEMORY.md", "y ".repeat(500));
        openAgents({ agents: { defaults: { bootstrapTotalMaxChars: 600 } } });
        click("What the model sees");
        see("Left out: MEMORY.md");
        const part = find("part:AGENTS.md");
        find("Cut", part);
        find(String(call("agents.preview", { agentId: "main" }).parts[1].chars), part);
        click("AGENTS.md", part);
        see("The middle of this file is left out", part);

        find("part:exec");
        call("config.set", { path: "tools.denied", value: ["exec"] });
        gone("part:exec");
    }

    function test_skillsAreSwitchedOneByOne() {
        for (const name of ["tidy", "garden"])
            app.writeFile(`skills/${name}/SKILL.md`, `---\nname: ${name}\ndescription: All about ${name}.\n---\nDo it.`);
        const prompt = () => call("agents.preview", { agentId: "main" }).parts.map(part => part.text).join();
        openAgents();
        click("switch", "skill:garden");
        save();
        verify(prompt().includes("All about tidy") && !prompt().includes("All about garden"), prompt());
        click("switch", "skill:tidy");
        save();
        verify(!prompt().includes("All about"), prompt());
        click("switch", "skills:all");
        save();
        verify(prompt().includes("All about garden"), prompt());
    }

    function test_theSandboxSectionTellsWhatApplies() {
        const explained = () => call("sandbox.explain", { agentId: "main" }).text;
        openAgents();
        const before = explained();
        see(before, find("sandboxNotice"));
        click("field:agents.entries.main.sandbox.mode");
        click("All sessions");
        see("Until you save", "sandboxNotice");
        save();
        verify(explained() !== before);
        see(explained(), find("sandboxNotice"));
    }
}
