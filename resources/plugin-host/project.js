// A plugin as its author sees it: an entry, and the two files that must agree with it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { importerFor } from "./loader.js";
import { importEntry } from "./openclaw.js";
import { explain } from "./problems.js";
import { getToolPluginMetadata } from "./sdk.js";

const manifestName = "openclaw.plugin.json";

/**
 * @typedef {object} Project
 * @property {string} folder
 * @property {string} entry As package.json spells it.
 * @property {any} metadata
 * @property {any} packageJson
 * @property {any} [manifest]
 */

/** @param {string} file */
function readJson(file) {
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new Error(`${file} is not valid JSON. ${explain(error)}`);
  }
}

/** @param {any} metadata */
function checkMetadata({ id, tools }) {
  if (typeof id !== "string" || !id) throw new Error('Give the plugin an "id".');
  const names = new Set();
  for (const { name, description, parameters } of tools) {
    if (!name || !description)
      throw new Error(`The tool ${name ?? "without a name"} needs a "name" and a "description".`);
    if (parameters?.type !== "object") throw new Error(`The "parameters" of ${name} must be a Type.Object({…}).`);
    if (names.has(name)) throw new Error(`Two tools are named ${name}. Rename one.`);
    names.add(name);
  }
}

/**
 * Runs the entry's module, but none of its tools.
 * @param {string} root
 * @param {string} [givenEntry]
 * @returns {Promise<Project>}
 */
export async function readProject(root, givenEntry) {
  const folder = path.resolve(root);
  const packageJson = readJson(path.join(folder, "package.json"));
  if (!packageJson)
    throw new Error(`There is no package.json in ${folder}. Go to the plugin's folder, or give --root.`);
  const named = givenEntry ?? packageJson.openclaw?.extensions?.[0];
  if (!named) throw new Error('package.json has no "openclaw.extensions". Name the entry with --entry.');
  const file = path.resolve(folder, named);
  const entry = `./${path.relative(folder, file)}`;
  if (entry.startsWith("./../")) throw new Error(`The entry ${named} is outside ${folder}. Move it there.`);
  if (!existsSync(file)) throw new Error(`The entry ${entry} does not exist. Run "npm run build", or give --entry.`);

  const metadata = getToolPluginMetadata((await importEntry(file, importerFor(folder, false))).entry);
  if (!metadata) throw new Error(`${entry} does not use defineToolPlugin, so its manifest must be written by hand.`);
  checkMetadata(metadata);
  return { folder, entry, metadata, packageJson, manifest: readJson(path.join(folder, manifestName)) };
}

/**
 * @param {any} manifest
 * @param {{name: string, optional?: boolean}[]} tools
 */
function toolMetadataOf(manifest, tools) {
  const entries = tools
    .map(({ name, optional }) => [name, { ...manifest?.toolMetadata?.[name], optional }])
    .filter(([, fields]) => Object.values(fields).some((value) => value !== undefined));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * What the author added by hand stays.
 * @param {Project} project
 */
function expectedManifest({ metadata, packageJson, manifest }) {
  const { id, name, description, configSchema, activation, tools } = metadata;
  const contracts = { ...manifest?.contracts, tools: tools.map((/** @type {any} */ tool) => tool.name) };
  const toolMetadata = toolMetadataOf(manifest, tools);
  const derived = { id, name, description, version: packageJson.version, configSchema, activation, contracts };
  return JSON.parse(JSON.stringify({ ...manifest, ...derived, toolMetadata }));
}

/** @param {Project} project */
function listsEntry({ packageJson, entry }) {
  /** @type {string[]} */
  const listed = packageJson.openclaw?.extensions ?? [];
  return listed.some((each) => path.normalize(each) === path.normalize(entry));
}

/** @param {Project} project */
export function writeProject(project) {
  const { folder, entry, packageJson } = project;
  /** @type {(name: string, value: object) => void} */
  const write = (name, value) => writeFileSync(path.join(folder, name), `${JSON.stringify(value, null, 2)}\n`);
  write(manifestName, expectedManifest(project));
  if (!listsEntry(project))
    write("package.json", { ...packageJson, openclaw: { ...packageJson.openclaw, extensions: [entry] } });
}

/** @param {Project} project */
export function disagreements(project) {
  const { entry, manifest } = project;
  const remedy = `Run "wheelhouse plugins build --entry ${entry}".`;
  if (!manifest) return [`There is no ${manifestName}. ${remedy}`];
  const expected = expectedManifest(project);
  const stale = Object.keys({ ...expected, ...manifest }).filter(
    (key) => !isDeepStrictEqual(manifest[key], expected[key]),
  );
  return [
    ...(stale.length > 0 ? [`${manifestName} is out of date in: ${stale.join(", ")}. ${remedy}`] : []),
    ...(listsEntry(project) ? [] : [`"openclaw.extensions" in package.json does not list ${entry}. ${remedy}`]),
  ];
}
