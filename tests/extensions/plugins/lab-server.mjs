// A small MCP server whose tools misbehave on request.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

if (process.env.STARTS) appendFileSync(process.env.STARTS, `${process.pid}\n`);

const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const said = (text) => ({ content: [{ type: "text", text }] });
const repeatSchema = {
  type: "object",
  properties: { text: { type: "string" }, times: { type: "integer" } },
  required: ["text"],
};

const tools = {
  repeat: ({ text, times = 1 }) => said(text.repeat(times)),
  crash: () => process.exit(1),
  hang: () => console.error("hanging"),
  grow() {
    tools.grown = () => said("new");
    send({ method: "notifications/tools/list_changed" });
    return said("grew");
  },
};

const methods = {
  initialize: () => ({
    protocolVersion: "2025-11-25",
    capabilities: { tools: { listChanged: true } },
    serverInfo: { name: "lab", version: "1" },
  }),
  "tools/list": () => ({
    tools: Object.keys(tools).map((name) => ({
      name,
      inputSchema: name === "repeat" ? repeatSchema : { type: "object" },
    })),
  }),
  "tools/call": (params) => tools[params.name](params.arguments),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const result = methods[method]?.(params);
  if (result) send({ id, result });
  else if (!methods[method]) send({ id, error: { code: -32601, message: "Method not found" } });
}
