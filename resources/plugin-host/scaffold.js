import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const templates = fileURLToPath(new URL("../plugin-scaffold", import.meta.url));

/**
 * @param {string} from
 * @param {string} to
 * @param {Record<string, string>} values
 */
function fill(from, to, values) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [from, to].map((folder) => path.join(folder, entry.name));
    if (entry.isDirectory()) {
      fill(source, target, values);
      continue;
    }
    // Outside Markdown, each blank stands inside a string literal.
    const quote = (/** @type {string} */ text) =>
      entry.name.endsWith(".md") ? text : JSON.stringify(text).slice(1, -1);
    writeFileSync(
      target,
      readFileSync(source, "utf8").replace(/\{\{(id|name)\}\}/g, (_, key) => quote(values[key])),
    );
  }
}

/**
 * Writes all of a new plugin but its manifest.
 * @param {string} folder
 * @param {string} id
 * @param {string} name
 */
export function scaffold(folder, id, name) {
  if (!/^[a-z0-9][a-z0-9_-]{0,63}$/.test(id))
    throw new Error(`"${id}" cannot be a plugin's id. Use up to 64 lower-case letters, digits, "-" and "_".`);
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Error(`The folder ${folder} is not empty. Choose another with --directory.`);
  fill(templates, folder, { id, name });
  copyFileSync(new URL("sdk.js", import.meta.url), path.join(folder, "sdk/index.js"));
}
