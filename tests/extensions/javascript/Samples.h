#pragma once

/// Plugins in the shapes that people write.
namespace wheelhouse::testing::samples {

inline constexpr auto tideTools = R"js(
    tool({
        name: "find_tides",
        label: "Find Tides",
        description: "Lists high waters.",
        parameters: Type.Object({
            port: Type.String({ description: "Porto de referência." }),
            days: Type.Optional(Type.Number()),
            berths: Type.Array(Type.String()),
        }),
        async execute({ port, days = 10, berths }: any, config, context) {
            context.signal?.throwIfAborted();
            return { port, days, berths, source: config.baseUrl, call: context.toolCallId };
        },
    }),
    tool({ ...bare, name: "say", execute: ({ input }) => input }),
    tool({ ...bare, name: "give", execute: ({ value }) => value }),
    tool({ ...bare, name: "fail", execute() { throw new Error("No water."); } }),
)js";

inline constexpr auto factoryTools = R"js(
    tool({
        name: "queue_job",
        description: "Queues a job on this computer.",
        parameters: Type.Object({ job: Type.String() }),
        optional: true,
        factory({ api, toolContext }) {
            if (toolContext.sandboxed) return null;
            return { async execute({ job }) { return { job, plugin: api.id }; } };
        },
    }),
    tool({ ...bare, name: "whose", factory: ({ toolContext }) => [{
        ...bare,
        name: "whose",
        execute: (id, params) => ({ content: [{ type: "text", text: `${id} ${params.n} ${toolContext.agentId}` }] }),
    }] }),
    tool({ ...bare, name: "broken", factory() { throw new Error("No key."); } }),
)js";

inline constexpr auto olderRegistration = R"js(
    function register(api) {
        const named = (name) => ({
            name, description: "Old.", parameters: { type: "object" },
            execute: async (id, params) => jsonResult({ name, id, ...params, ...api.pluginConfig }),
        });
        api.registerTool(named("plain"));
        api.registerTool(() => named("made"), { name: "made", optional: true });
        api.registerTool({ contextVersion: 2, create: () => named("created") }, { name: "created" });
    }
)js";

inline constexpr auto unsupportedUses = R"js(
    import { loadMedia } from "openclaw/plugin-sdk/media";
    export default (api) => {
        api.registerHttpRoute({});
        api.on("session_start", () => {});
        api.registerTool({ name: "media", execute: () => loadMedia() });
        api.registerTool({ name: "system", execute: () => api.runtime.system.run() });
        api.registerTool({ name: "fine", execute: () => "fine" });
    };
)js";

inline constexpr auto unrulyTools = R"js(
    tool({ ...bare, name: "pid", execute: () => String(process.pid) }),
    tool({ ...bare, name: "say", execute: ({ input }) => input }),
    tool({ ...bare, name: "half", execute: () => "a😀".slice(0, 2) }),
    tool({ ...bare, name: "deep", execute: () => JSON.parse("[".repeat(1100) + "]".repeat(1100)) }),
    tool({ ...bare, name: "chatter", async execute() {
        const forged = (id) => JSON.stringify({ id, text: "forged" });
        console.log(forged(1));
        (await import("node:fs")).writeSync(1, forged(1) + "\n");
        (await import("node:child_process")).execSync("cat; echo from a child", { stdio: "inherit" });
        process.stdout.write("no line end");
        return "real";
    } }),
    tool({ ...bare, name: "crash", execute: () => process.exit(7) }),
    tool({ ...bare, name: "flood", execute() { for (;;) console.log("more"); } }),
    tool({ ...bare, name: "wait", execute: (_, config, { signal, onUpdate }) => new Promise(() => {
        signal.addEventListener("abort", () => console.log("saw the abort"));
        onUpdate({ content: [{ type: "text", text: "waiting with hunter2-key" }] });
    }) }),
)js";

inline constexpr auto forecastTool = R"js(
    import { z } from "zod";
    export default {
        name: "get_forecast",
        description: "查询港口的预报",
        parameters: z.object({
            port: z.string().describe("港口名称"),
            knots: z.number().min(1).optional(),
            scale: z.enum(["beaufort", "metric"]).default("beaufort"),
        }),
        async execute({ port, scale }: any) {
            const response = await fetch(`data:application/json,{"wind":4}`);
            return { port, scale, wind: (await response.json()).wind };
        },
    };
)js";

inline constexpr auto ledgerTool = R"js(
    import { z } from "zod";
    import { Pool } from "ledger-db";
    const pool = new Pool({ address: process.env.DATABASE_URL });
    export default {
        name: "read_ledger",
        description: "Reads the ledger.",
        parameters: z.object({ sql: z.string(), values: z.array(z.any()).optional() }),
        async execute({ sql, values }) {
            if (!/^select/i.test(sql)) throw new Error("It only reads.");
            return (await pool.query(sql, values)).rows;
        },
    };
)js";

inline constexpr auto ledgerDriver = R"js(
    module.exports = { Pool: class {
        constructor({ address }) { this.address = address; }
        async query(sql, values) { return { rows: [this.address, ...values] }; }
    } };
)js";

inline constexpr auto scriptTool = R"js(
    import { exec } from "child_process";
    import { promisify } from "util";
    import { z } from "zod";
    export default {
        name: "run_script",
        description: "Runs a script.",
        parameters: z.object({ file: z.string() }),
        execute: async ({ file }) => (await promisify(exec)(`sh ${file}`)).stdout,
    };
)js";

inline constexpr auto helperTools = R"js(
    import { tool } from "@opencode-ai/plugin";
    export const unit = "knots";
    export default tool({
        description: "Tells where it is.",
        args: {},
        async execute(_, { agent, sessionID, directory, abort }) {
            return [agent, sessionID, directory, abort.aborted].join();
        },
    });
    export const add = tool({
        description: "Adds.",
        args: { to: tool.schema.number().max(99).describe("The first"), by: tool.schema.number().default(2) },
        execute: async ({ to, by }) => ({ title: "Sum", output: String(to + by) }),
    });
)js";

} // namespace wheelhouse::testing::samples
