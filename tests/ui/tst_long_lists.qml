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

    function isInSight(item) {
        return item.mapToItem(null, 0, 0).y > 0 && item.mapToItem(null, 0, item.height).y < app.window.height;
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
        until(() => isInSight(field), "it to be in sight");
    }

    function test_a_setting_below_a_long_list_is_found_and_keeps_its_edit_and_its_problem() {
        start({ tools: { exec: { allowlist: times(300, n => `/usr/bin/tool${n}`) } } });
        keyClick(Qt.Key_K, Qt.ControlModifier);
        find("finderResults");
        type("tools.web.fetch.maxResponseBytes");
        until(() => find("finderResults").count > 1, "the agents' setting and the general one");
        times(find("finderResults").count - 1, () => keyClick(Qt.Key_Down));
        keyClick(Qt.Key_Return);
        const name = "field:tools.web.fetch.maxResponseBytes";
        const field = find(name);
        verify(field.activeFocus);
        until(() => isInSight(field), "it to be in sight");
        type("many");
        const problem = see("tools.web.fetch.maxResponseBytes: ").text.split(": ").slice(1).join(": ");
        click("page:models");
        click("page:tools");
        compare(all(name).length, 0);
        click("settingsSearch");
        type("maxResponseBytes");
        compare(find(name).text, "many");
        find(problem);
    }

    function test_a_burst_of_answers_empties_the_queue() {
        start();
        times(60, n => ask(`touch f${n}`, `s${n}`));
        openPanel("Approvals");
        see("touch f0", "subject");
        call("exec.approval.list").forEach(({ id }) => app.post("exec.approval.resolve", { id, decision: "deny" }));
        see("Nothing is waiting");
        // A list that lost track of a row warns as it goes.
        app.close();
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
