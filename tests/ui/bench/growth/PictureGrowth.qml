import QtQuick

// Pictures and diagrams. The time of Graphviz and Chromium is not counted.
GrowthTest {
    name: "Pictures"

    function loaded(count, name, scope) {
        return () => all(name, scope).filter(picture => picture.ready).length >= count;
    }

    // Pictures of the window, no two alike.
    function scriptReading(count, width, height) {
        const usual = { width: app.window.width, height: app.window.height };
        Object.assign(app.window, { width, height });
        app.writeFile("note.txt", "");
        click("composer");
        const toolCalls = times(count, n => {
            type("x");
            verify(app.saveScreenshot(`${app.workspace}/p${n}.png`));
            return { name: "read_file", arguments: { path: `p${n}.png` } };
        });
        Object.assign(app.window, usual);
        app.script({ toolCalls });
        app.script({ text: "All done" });
    }

    function sequence(count, tag) {
        return `sequenceDiagram\n${times(count, n => `  Ship->>Harbour: Signal ${tag}${n}\n`).join("")}`;
    }

    function needs(program, method, params) {
        start();
        const refusal = JSON.stringify(app.call(method, params));
        if (refusal.includes(program))
            skip(refusal);
    }

    function test_pictures() {
        subject(4, "pictures in a turn", size => {
            start({ models: { providers: { test: { models: [{ id: "scripted", contextWindow: 50000000 }] } } } });
            scriptReading(size, 1200, 800);
            linear("Watch them come", pressing(Qt.Key_Return), () => showing("All done", "timeline")() && loaded(1, "picture", "timeline")());
            reopen();
            click("newSession");
            flat("Open the session", clicking("x".repeat(size), "sessionList"), loaded(1, "picture", "timeline"));
            linear("Open Logs", opening("Logs"), loaded(1, "picture", "detail"));
        });
    }

    function test_picture_size() {
        subject(1, "megapixels in a picture", size => {
            start();
            scriptReading(1, Math.round(1250 * Math.sqrt(size)), Math.round(800 * Math.sqrt(size)));
            linear("Show it", pressing(Qt.Key_Return), loaded(1, "picture", "toolCard"));
            linear("Enlarge it", clicking("thumbnail"), loaded(1, "enlargedPicture"));
            keyClick(Qt.Key_Escape);
            gone("enlargedPicture");
            linear("Attach it", () => app.dropFile(`${app.workspace}/p0.png`, find("composer")), showing("p0.png", "attachments"));
        });
    }

    function drawing(type, size, data) {
        start();
        openPanel("Canvas");
        linear("Draw it", () => callTool("canvas", { type, name: "d", data }), loaded(1, "picture", "card:d"));
        linear("Open it", clicking("openItem", "card:d"), loaded(1, "picture", "itemDetail"));
        linear("Show its source", clicking("Source", "itemDetail"), showing(`n${size - 1}`, "codeText"));
    }

    function test_flowchart() {
        needs("Graphviz", "tools.invoke", { name: "canvas", args: { type: "flowchart", data: "digraph { a }" }, sessionKey: "main" });
        subject(20, "boxes in a flowchart", size => drawing("flowchart", size, `digraph {\n${times(size, n => `n${n >> 1} -> n${n + 1}\n`).join("")}}`));
    }

    function test_mermaid() {
        needs("Chromium", "canvas.mermaid", { source: sequence(1, "") });
        subject(20, "arrows in a Mermaid diagram", size => drawing("mermaid", size, sequence(size, "n")));
        subject(2, "diagrams in a reply", size => {
            start();
            app.script({ text: `${times(size, n => `\`\`\`mermaid\n${sequence(5, `d${n}-`)}\`\`\`\n\n`).join("")}All done` });
            typing("Draw", "composer")();
            linear("Show them", pressing(Qt.Key_Return), () => loaded(1, "picture", "timeline")() && all("picture", "timeline").every(({ ready }) => ready));
        });
    }
}
