import QtQuick
import "plugins"

// Pages build the part of a long list that is in sight, and all of it stays within reach.
PluginsTest {
    name: "LongLists"

    function times(count, make) {
        return Array.from({ length: count }, (_, index) => make(index));
    }

    function scrollToEnd(item) {
        let view = item;
        while (view.contentY === undefined)
            view = view.parent;
        view.contentY = view.contentHeight - view.height;
    }

    function startWithModels() {
        start({ models: { providers: { test: { models: times(100, n => ({ id: n ? `m${n}` : "scripted" })) } } } });
        openPanel("Settings");
        click("openProvider", "provider:test");
        find("field:models.providers.test.models.0.id");
    }

    function test_skills_are_built_as_the_page_scrolls() {
        times(300, n => writeSkill("skills", `s${100 + n}`, "Does a job."));
        start();
        openPanel("Agents");
        scrollToEnd(find("skill:s100"));
        click("switch", "skill:s395");
        verify(all("switch").length < 60);
        keyClick(Qt.Key_S, Qt.ControlModifier);
        const saved = until(() => call("config.get").config.agents.entries?.main?.skills, "the saved list");
        compare(saved.length, 299);
        verify(!saved.includes("s395"));
    }

    function test_tab_passes_each_cell_of_a_wide_matrix_in_order() {
        start({ agents: { list: times(40, n => ({ id: `a${n}` })) } });
        openPanel("Permissions");
        find("cell:a0:read_file").forceActiveFocus();
        compare(all("cell:a20:read_file").length, 0);
        const cells = Array.from(call("permissions.preview").agents, agent => `cell:${agent.agentId}:read_file`);
        for (const cell of cells.slice(cells.indexOf("cell:a0:read_file") + 1)) {
            app.bringInReach(app.window.activeFocusItem);
            keyClick(Qt.Key_Tab);
            compare(app.window.activeFocusItem.objectName, cell);
        }
        compare(find("cell:a39:read_file").mapToItem(null, 0, 0).x, find("heading:a39").mapToItem(null, 0, 0).x);
    }

    function test_a_long_form_follows_a_removal() {
        startWithModels();
        verify(all("Id").length < 10);
        click("remove:models.providers.test.models.0");
        until(() => find("field:models.providers.test.models.0.id").text === "m1", "the next to move up");
    }

    function test_an_entry_that_is_added_to_a_long_form_gets_the_focus_in_sight() {
        startWithModels();
        scrollToEnd(find("provider:test"));
        click("add:models.providers.test.models");
        const field = find("field:models.providers.test.models.100.id");
        verify(field.activeFocus);
        until(() => field.mapToItem(null, 0, 0).y > 0 && field.mapToItem(null, 0, field.height).y < app.window.height, "it to be in sight");
    }

    function test_the_last_of_many_agents_can_be_chosen_for_a_session() {
        start({ agents: { list: times(60, n => ({ id: `a${n}` })) } });
        click("newSession");
        const menu = find("menuItems");
        until(() => menu.interactive && menu.height < app.window.height, "a menu that scrolls");
        scrollToEnd(menu);
        click("With a59");
        see("What should a59 work on?");
    }

    function test_more_of_a_diff_keeps_the_lines_that_are_shown() {
        start();
        callTool("write_file", { path: "a.txt", content: times(50, n => `Line ${n}.\n`).join("") });
        openPanel("Logs");
        const first = find("Line 0.", "detail");
        click("Show more (35 left)", "detail");
        find("Line 49.", "detail");
        verify(find("Line 0.", "detail") === first);
    }

    function test_usage_lists_more_on_request() {
        start({ agents: { list: times(23, n => ({ id: `a${n}` })) } });
        times(23, n => {
            app.script({ text: "Done" });
            call("chat.send", { sessionKey: `agent:a${n}:main`, message: "Hi", idempotencyKey: `run${n}` });
            call("agent.wait", { runId: `run${n}` });
        });
        openPanel("Usage");
        const listed = () => times(23, n => all(`a${n}`, "byAgent").length).filter(Boolean).length;
        until(() => listed() === 20, "the first rows");
        click("Show more (3 left)", "byAgent");
        compare(listed(), 23);
    }
}
