// `wheelhouse plugins init | build | validate | test`: the command's name, then its options as JSON.
import { readdirSync } from "node:fs";
import path from "node:path";
import { importerFor } from "./loader.js";
import { disagreements, readProject, writeProject } from "./project.js";
import { explain } from "./problems.js";
import { scaffold } from "./scaffold.js";

/**
 * @typedef {object} Options
 * @property {string} id
 * @property {string} [name]
 * @property {string} [directory]
 * @property {string} [root]
 * @property {string} [entry]
 * @property {string} [check]
 * @property {string} [json]
 */

/** @param {Options} options */
async function init({ id, name = id, directory = id }) {
  scaffold(directory, id, name);
  writeProject(await readProject(directory));
  console.log(`Made the plugin ${id} in ${directory}. Its README.md tells how to test and install it.`);
}

/** @param {Options} options */
async function build(options) {
  if (options.check) return validate(options);
  const project = await readProject(options.root ?? ".", options.entry);
  writeProject(project);
  console.log(`Wrote openclaw.plugin.json and package.json for ${project.metadata.id}.`);
}

/** @param {Options} options */
async function validate({ root = ".", entry, json }) {
  const problems = await readProject(root, entry).then(disagreements, (error) => [explain(error)]);
  if (json) console.log(JSON.stringify({ valid: problems.length === 0, problems }));
  if (problems.length > 0) throw new Error(problems.join("\n"));
  if (!json) console.log("The plugin is valid.");
}

/** @param {Options} options */
async function test({ root = "." }) {
  const sources = path.resolve(root, "src");
  const files = readdirSync(sources).filter((name) => /\.test\.[cm]?[jt]s$/.test(name));
  if (files.length === 0) throw new Error(`There is no test in ${sources}. Name one like index.test.ts.`);
  const importFile = importerFor(path.resolve(root), false);
  for (const name of files) await importFile(path.join(sources, name));
}

/** @type {Record<string, (options: Options) => Promise<void>>} */
const commands = { init, build, validate, test };
const [command, options] = process.argv.slice(2);
try {
  await commands[command](JSON.parse(options));
  // An entry may have left a timer or a connection open. Tests end by themselves.
  if (command !== "test") process.exit();
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}
