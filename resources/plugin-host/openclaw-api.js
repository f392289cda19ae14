/** @import { Caller, Opening } from "./types.js" */
import os from "node:os";
import path from "node:path";
import { note, unsupported, withStandIns } from "./problems.js";

/** @param {string} level */
const logAs = (level) => (/** @type {unknown[]} */ ...parts) => console.error(`${level}:`, ...parts);

/** @param {string} feature */
function ignore(feature) {
  note(`Wheelhouse does not support ${feature}. The plugin's tools run without it.`);
}

/**
 * The `api` that a plugin's `register` gets.
 * @param {Opening} opening
 * @param {(tool: any, options?: any) => void} registerTool
 */
export function apiFor({ id, name, version, folder, entries, config }, registerTool) {
  const api = {
    id,
    name,
    version,
    source: entries[0],
    rootDir: folder,
    registrationMode: "full",
    pluginConfig: config,
    // OpenClaw hands over its whole configuration, with everyone's keys. Here a plugin sees only its own.
    config: { plugins: { entries: { [id]: { enabled: true, config } } } },
    logger: { debug: logAs("debug"), info: logAs("info"), warn: logAs("warning"), error: logAs("error") },
    runtime: unsupported("api.runtime"),
    resolvePath: (/** @type {string} */ given) => path.resolve(folder, given.replace(/^~(?=\/|$)/, os.homedir)),
    registerTool,
    on: (/** @type {string} */ hook) => ignore(`the hook ${hook}`),
  };
  return withStandIns(api, (member) =>
    member.startsWith("register") ? () => ignore(`api.${member}`) : unsupported(`api.${member}`),
  );
}

/**
 * What a tool's factory is told.
 * @param {any} api
 * @param {Caller} caller
 */
export function toolContextFor(api, { agentId, sessionKey, workspace, sandboxed }) {
  return { config: api.config, workspaceDir: workspace, agentId, sessionKey, sandboxed, senderIsOwner: !sandboxed };
}
