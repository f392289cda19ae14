import assert from "node:assert/strict";
import { test } from "node:test";
import { type AgentTool, getToolPluginMetadata } from "openclaw/plugin-sdk/tool-plugin";
import entry from "./index.js";

test("declares its tools", () => {
  const names = getToolPluginMetadata(entry)?.tools.map((tool) => tool.name);
  assert.deepEqual(names, ["echo"]);
});

test("echoes after the prefix", async () => {
  const tools: AgentTool[] = [];
  entry.register({ pluginConfig: { prefix: "> " }, registerTool: (tool) => tools.push(tool) });
  const result = await tools[0].execute("call-1", { input: "ahoy" });
  assert.equal(result.content[0].text, "> ahoy");
});
