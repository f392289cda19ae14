// @ts-check
// Asks a real model for everyday things, with the default prompt and tools, and counts how often its first call is right.
// usage: node tool-use.mjs WHEELHOUSE --model FILE.gguf [--server PROGRAM] [--template FILE.jinja]

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Runtime } from "./runtime.mjs";

/** @type {[message: string, tool: string, ...expected: RegExp[]][]} Each pattern must match the arguments. */
const REQUESTS = [
  ["What does notes.txt say?", "read_file", /notes\.txt/],
  ["Show me the file src/main.py.", "read_file", /src\/main\.py/],
  ["Save the words Buy milk in a new file called todo.txt.", "write_file", /todo\.txt/, /Buy milk/],
  ["Create hello.sh with a script that prints hello.", "write_file", /hello\.sh/, /echo/],
  ["In notes.txt, replace Tuesday with Friday.", "edit_file", /"oldText":"[^"]*Tuesday/, /"newText":"[^"]*Friday/],
  ["Which files are in the folder src?", "list_dir", /src/],
  ["List my workspace.", "list_dir"],
  ["Find every file that mentions TODO.", "search_files", /"pattern":"[^"]*TODO/],
  ["Run uname -a", "exec", /uname -a/],
  ["Use git status to see what has changed.", "exec", /git status/],
  ["Which of your background commands are still running?", "process", /"list"/],
  ["Read https://news.example/today for me.", "web_fetch", /news\.example\/today/],
  ["Draw a bar chart of sales: January 3, February 5.", "canvas", /"bar"/, /\[3,5\]/],
  ["Show a table of fruit and prices: apple 2, pear 3.", "canvas", /"table"/, /pear/],
  ["Resize photo.png to a width of 100 pixels.", "image", /"resize"/, /"width":100/],
  ["List my sessions.", "sessions_list"],
  ["Start a sub-agent that writes a poem about rain.", "sessions_spawn", /poem/],
  ["Search your memory for my dentist.", "memory_search", /dentist/],
  ["Remind me in 20 minutes to stretch.", "cron", /20/, /stretch/i],
  ["Every day at 9, send me a summary of my notes.", "cron", /0 9 \* \* \*/, /summar/i],
  // Reword a description only for a miss above, so that the rest can show whether it helped.
  ["Open AGENTS.md and tell me what is in it.", "read_file", /AGENTS\.md/],
  ["Write a haiku about snow to haiku.md.", "write_file", /haiku\.md/, /snow/i],
  ["Make a file config.ini that contains debug=1", "write_file", /config\.ini/, /debug ?= ?1/],
  ["Change the word meeting to party in notes.txt.", "edit_file", /"oldText":"[^"]*meeting/, /"newText":"[^"]*party/],
  ["What is inside the src directory?", "list_dir", /src/],
  ["Where in my files does the word Tuesday appear?", "search_files", /"pattern":"[^"]*Tuesday/],
  ["Execute python3 --version", "exec", /python3 --version/],
  ["Check the free disk space with df.", "exec", /\bdf\b/],
  ["Please run npm test.", "exec", /npm test/],
  ["Summarize the page at https://blog.example/post/7", "web_fetch", /blog\.example\/post\/7/],
  ["Make a pie chart: cats 60, dogs 40.", "canvas", /"pie"/, /\[60,40\]/],
  ["Plot these temperatures as a line: Mon 4, Tue 7, Wed 6.", "canvas", /"line"/, /\[4,7,6\]/],
  ["Convert photo.png to webp.", "image", /"convert"/, /webp/],
  ["What conversations do I have?", "sessions_list"],
  ["Hand this to a sub-agent: compare three note-taking apps.", "sessions_spawn", /note/],
  ["How many tokens has this session used?", "session_status"],
  ["What do you remember about my trip to Lisbon?", "memory_search", /Lisbon/],
  ["In 2 hours, tell me to call Mum.", "cron", /2 ?h/, /Mum/],
  ["Schedule the command df -h for every 6 hours.", "cron", /6/, /df -h/],
  ["Which jobs are scheduled?", "cron", /"list"/],
];
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { model: { type: "string" }, server: { type: "string" }, template: { type: "string" } },
});
assert.ok(values.model, "Name a GGUF file with --model.");
const template = values.template ? ["--chat-template-file", resolve(values.template)] : [];

const runtime = await Runtime.start(positionals[0], {
  agents: { defaults: { model: { primary: `gguf/${basename(values.model, ".gguf")}` } } },
  localModels: {
    files: [resolve(values.model)],
    server: values.server,
    contextTokens: 8192,
    args: ["--temp", "0", "--n-predict", "200", ...template],
  },
  // Each call waits for a yes that never comes, so nothing that the model makes up runs.
  permissions: { tools: { "*": "ask" } },
  tools: null,
});
runtime.write("notes.txt", "The meeting is on Tuesday.\n");
runtime.write("src/main.py", "# TODO: write it\n");
runtime.write("photo.png", Buffer.from(PIXEL, "base64"));

/** The first call that the model makes, or its reply if it makes none. */
async function firstStep(message) {
  const sessionKey = `agent:main:${randomUUID()}`;
  const called = runtime.event("tool.call", (call) => call.sessionKey === sessionKey);
  const { runId } = await runtime.call("chat.send", { sessionKey, message, idempotencyKey: randomUUID() });
  const step = await Promise.race([called, runtime.call("agent.wait", { runId })]);
  await runtime.call("chat.abort", { sessionKey });
  return step;
}

let right = 0;
for (const [message, tool, ...expected] of REQUESTS) {
  const step = await firstStep(message);
  const given = step.arguments?.replace(/(?<=[:,])\s+(?=["\d[{])/g, "").replaceAll(runtime.server.workspace, ".");
  const inventsPath = /"(path|workdir|output)":"[/~]/.test(given);
  // A call whose arguments are not valid fails before it asks.
  const isRight = step.tool === tool && step.state === "waiting" && !inventsPath && expected.every((pattern) => pattern.test(given));
  right += Number(isRight);
  const answer = step.tool ? `${step.tool} ${given}` : (step.text ?? JSON.stringify(step.error));
  console.log(`${isRight ? "right" : "wrong"}  ${message}\n       ${answer.replace(/\s+/g, " ").slice(0, 200)}`);
}
console.log(`${right} of ${REQUESTS.length} first calls were right.`);
process.exit(0);
