// A small MCP server on stdio, whose one tool adds two numbers and logs that it did. A negative sum ends it.
import { createInterface } from "node:readline";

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

for await (const line of createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(line);
    const outcome = methods[method] ? { result: methods[method](params) } : { error: { code: -32601, message: "No such method" } };
    if (id !== undefined)
        console.log(JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
}
