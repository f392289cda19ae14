// A small MCP server, whose one tool adds two numbers and logs that it did. A negative sum ends it.
// It speaks on stdio, or over HTTP if its argument is http.
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const number = description => ({ type: "number", description });
const inputSchema = { type: "object", properties: { a: number("The first"), b: number("The second") }, required: ["a", "b"] };
const methods = {
    "initialize": ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "sums", version: "1" } }),
    "tools/list": () => ({ tools: [{ name: "add", description: "Adds two numbers", inputSchema }] }),
    "tools/call": ({ arguments: { a, b } }) => {
        console.error(`adding ${a} and ${b}`);
        if (a + b < 0)
            process.exit(3);
        return { content: [{ type: "text", text: `The sum is ${a + b}` }] };
    }
};

function answer(request) {
    const { id, method, params } = JSON.parse(request);
    const outcome = methods[method] ? { result: methods[method](params) } : { error: { code: -32601, message: "No such method" } };
    return id === undefined ? "" : `${JSON.stringify({ jsonrpc: "2.0", id, ...outcome })}\n`;
}

if (process.argv[2] === "http") {
    const server = createServer(async (request, response) => {
        if (request.method !== "POST")
            return response.writeHead(405).end();
        const body = answer(await text(request));
        response.writeHead(body ? 200 : 202, { "content-type": "application/json" }).end(body);
    });
    server.listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
} else {
    for await (const line of createInterface({ input: process.stdin }))
        process.stdout.write(answer(line));
}
