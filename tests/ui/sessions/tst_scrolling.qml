import QtQuick
import Wheelhouse.Testing

WindowTest {
    name: "Scrolling"

    function paragraphs(word, count) {
        return Array.from({ length: count }, (_, index) => `${word} ${index}.\n\n`).join("");
    }

    function turnWheel(notches) {
        mouseWheel(find("timeline"), 300, 100, 0, 120 * notches);
        waitForRendering(find("timeline"), 100);
    }

    // Where the row with this text stands in the view.
    function placeOf(text) {
        let y = 0;
        const timeline = find("timeline");
        for (let item = see(text, timeline); item !== timeline; item = item.parent)
            y += item.y;
        return y;
    }

    function topParagraph() {
        const rows = app.itemsContaining("Reply ", find("timeline")).map(item => item.text.match(/Reply \d+\./)[0]);
        return rows.sort((a, b) => placeOf(a) - placeOf(b))[1];
    }

    function test_a_reader_who_scrolled_up_stays_put() {
        app.script({ text: paragraphs("Reply", 60), hold: true });
        start();
        send("Go");
        see("Reply 59.");
        turnWheel(4);
        find("jumpToLatest");
        const text = topParagraph();
        const place = placeOf(text);

        app.model.feed(paragraphs("More", 60));
        app.release();
        until(() => find("timeline").count === 122, "the reply to end");
        turnWheel(0);
        compare(placeOf(text), place);

        click("jumpToLatest");
        see("More 59.");
        gone("jumpToLatest");
    }

    function test_earlier_pages_arrive_without_a_jump() {
        start();
        for (let turn = 0; turn < 50; ++turn) {
            app.script({ text: `Reply ${turn}.` });
            call("chat.send", { sessionKey: "main", message: `Question ${turn}`, idempotencyKey: `run${turn}` });
            call("agent.wait", { runId: `run${turn}` });
        }
        reopen();
        see("Reply 49.");
        compare(find("timeline").count, 60);

        // Each step moves the text by the same distance, whether or not a page came in above it.
        const step = 90;
        while (all("Question 0", find("timeline")).length === 0) {
            const text = topParagraph();
            const place = placeOf(text);
            turnWheel(1);
            if (!find("timeline").atYBeginning)
                compare(placeOf(text), place + step, text);
        }
        compare(find("timeline").count, 150);
    }

    function test_resizing_the_window_leaves_no_gap() {
        const missing = { name: "read_file", arguments: { path: "missing" } };
        app.script({ text: paragraphs("Reply", 30) });
        app.script({ toolCalls: [missing, missing, { name: "exec", arguments: { command: "mkdir a" } }, missing] });
        start();
        send("One");
        send("Two");
        find("allowOnce");
        const timeline = find("timeline");
        const rows = () => app.itemsContaining("", timeline).filter(item => item.parent === timeline.contentItem);
        for (const height of [860, 600, 1000, 640, 900, 620]) {
            app.window.height = height;
            until(() => timeline.Window.height === height && timeline.atYEnd
                        && rows().some(row => row.y <= timeline.contentY), "rows to fill the view");
        }
    }

    function test_a_huge_reply_builds_only_what_is_in_view() {
        app.script({ text: `\`\`\`js\n${"let line = 1;\n".repeat(15000)}let last;\n\`\`\`` });
        start();
        send("Go");
        find("copyMessage");
        see("last", "timeline");
        verify(all("code").length <= 3);
    }
}
