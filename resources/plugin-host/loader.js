/** @import { Importer } from "./types.js" */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createJiti } from "jiti";
import { unsupported, withStandIns } from "./problems.js";
import * as sdk from "./sdk.js";

const hostFolder = path.dirname(fileURLToPath(import.meta.url));
const lentPackages = ["typebox", "@sinclair/typebox", "zod"];
// OpenClaw has had three names.
const sdkPattern = /^(?:openclaw|clawdbot|moltbot)\/plugin-sdk(?:\/|$)/;

/**
 * The package.json that code in `folder` would get for this package.
 * @param {string} name
 * @param {string} folder
 */
function findPackage(name, folder) {
  const roots = createRequire(path.join(folder, "index.js")).resolve.paths(name) ?? [];
  return roots.map((root) => path.join(root, name, "package.json")).find(existsSync);
}

/**
 * Each import path of one of our packages, with the file that it stands for.
 * @param {string} name
 * @param {import("jiti").Jiti} resolver
 */
function aliasesOf(name, resolver) {
  const manifest = findPackage(name, hostFolder);
  if (!manifest) throw new Error(`This installation of Wheelhouse lacks ${name}. Install Wheelhouse again.`);
  return Object.keys(JSON.parse(readFileSync(manifest, "utf8")).exports)
    .filter((subpath) => !subpath.includes("*"))
    .map((subpath) => path.posix.join(name, subpath))
    .map((id) => [id, fileURLToPath(resolver.esmResolve(id))]);
}

/**
 * What the plugin has not installed, it gets from us.
 * @param {string} folder
 * @returns {Record<string, string>}
 */
function aliasesFor(folder) {
  const resolver = createJiti(import.meta.url, { fsCache: false });
  const lacking = lentPackages.filter((name) => !findPackage(name, folder));
  const aliases = lacking.flatMap((name) => aliasesOf(name, resolver));
  if (!findPackage("@opencode-ai/plugin", folder)) {
    const helper = path.join(hostFolder, "opencode-helper.js");
    aliases.push(["@opencode-ai/plugin", helper], ["@opencode-ai/plugin/tool", helper]);
  }
  return Object.fromEntries(aliases);
}

/** Every path of the SDK is one module, in which an unknown name fails when it is used. */
const sdkModules = new Proxy(
  {},
  {
    has: (_, id) => sdkPattern.test(String(id)),
    get: (_, id) =>
      withStandIns({ ...sdk, __esModule: true, default: undefined }, (name) => unsupported(`${String(id)}: ${name}`)),
  },
);

/**
 * Imports TypeScript, ES modules and CommonJS alike.
 * @param {string} folder The plugin's.
 * @param {string | false} cacheDir
 * @returns {Importer}
 */
export function importerFor(folder, cacheDir) {
  const jiti = createJiti(path.join(folder, "index.js"), {
    fsCache: cacheDir,
    alias: aliasesFor(folder),
    virtualModules: sdkModules,
  });
  return (file) => jiti.import(file);
}
