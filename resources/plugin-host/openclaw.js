/** @import { Caller, Importer, Opening, Tool, Toolbox } from "./types.js" */
import path from "node:path";
import { apiFor, toolContextFor } from "./openclaw-api.js";
import { outcomeOf } from "./openclaw-results.js";
import { explain, note } from "./problems.js";
import { parametersOf } from "./schemas.js";
import { adaptExecute, getToolPluginMetadata } from "./sdk.js";

/**
 * One call of `api.registerTool`.
 * @typedef {object} Registration
 * @property {any} source A tool, a factory, or `{create}` with a factory.
 * @property {string} [name]
 * @property {boolean} optional
 * @property {any} declared What `defineToolPlugin` was told of it, if it came that way.
 * @property {any} api
 */

/**
 * @param {any} made
 * @param {Registration} registration
 * @returns {Promise<Tool>}
 */
async function toolOf(made, { name, optional, declared, api }) {
  // A factory may give only `execute`. Then it is written like that of a tool without a factory.
  const isDeclared = declared && !made.name;
  const tool = isDeclared ? { ...declared, ...made, execute: adaptExecute(made, api) } : made;
  if (!(tool.name ?? name) || typeof made.execute !== "function")
    throw new Error('A tool needs a "name" and an "execute" function.');
  const { schema, parse } = await parametersOf(tool.parameters);
  return {
    name: tool.name ?? name,
    description: tool.description ?? "",
    parameters: schema,
    optional,
    async run(input, { callId, signal, progress }) {
      const onUpdate = (/** @type {unknown} */ partial) => progress(outcomeOf(partial).text);
      return outcomeOf(await tool.execute(callId, await parse(input), signal, onUpdate));
    },
  };
}

/**
 * A broken tool is left out, and the plugin's others stay.
 * @param {Registration} registration
 * @param {Caller} caller
 */
async function toolsOf(registration, caller) {
  const { source, api } = registration;
  const factory = typeof source === "function" ? source : source?.create?.bind(source);
  try {
    const made = factory ? await factory(toolContextFor(api, caller)) : source;
    return await Promise.all([made].flat().filter(Boolean).map((tool) => toolOf(tool, registration)));
  } catch (error) {
    note(`The tool ${registration.name ?? "without a name"} is left out. ${explain(error)}`);
    return [];
  }
}

/**
 * @param {string} file
 * @param {Importer} importFile
 */
export async function importEntry(file, importFile) {
  const module = await importFile(file);
  // TypeScript that was compiled to CommonJS has its default export one level down.
  const entry = module.default?.default ?? module.default ?? module;
  const register = typeof entry === "function" ? entry : (entry.register ?? entry.activate)?.bind(entry);
  if (typeof register !== "function")
    throw new Error(`${path.basename(file)} is not a plugin's entry. Make defineToolPlugin({…}) its default export.`);
  return { entry, register };
}

/**
 * @param {Opening} opening
 * @param {Importer} importFile
 * @returns {Promise<Toolbox>}
 */
export async function openOpenClaw(opening, importFile) {
  /** @type {Registration[]} */
  const registrations = [];
  for (const file of opening.entries) {
    const { entry, register } = await importEntry(file, importFile);
    /** @type {{name: string}[]} */
    const declarations = getToolPluginMetadata(entry)?.tools ?? [];
    const api = apiFor(opening, (source, options) => {
      const name = options?.name ?? options?.names?.[0] ?? (typeof source === "function" ? undefined : source?.name);
      const declared = declarations.find((tool) => tool.name === name);
      registrations.push({ source, name, optional: options?.optional === true, declared, api });
    });
    await register(api);
  }
  return async (caller) => (await Promise.all(registrations.map((each) => toolsOf(each, caller)))).flat();
}
