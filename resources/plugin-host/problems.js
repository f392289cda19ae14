const noted = new Set();

/**
 * Puts a line in the plugin's log, once.
 * @param {string} line
 */
export function note(line) {
  if (noted.has(line)) return;
  noted.add(line);
  console.error(line);
}

/**
 * Whether the language itself looks this key up, as `await` does with `then`.
 * @param {string | symbol} key
 * @returns {key is symbol}
 */
function isProbe(key) {
  return typeof key === "symbol" || key === "then" || key === "toJSON";
}

/**
 * Gives each member that `known` lacks to `standIn`.
 * @param {object} known
 * @param {(member: string) => unknown} standIn
 * @returns {any}
 */
export function withStandIns(known, standIn) {
  return new Proxy(known, {
    has: (target, key) => key in target || !isProbe(key),
    get: (target, key) => (key in target || isProbe(key) ? Reflect.get(target, key) : standIn(key)),
  });
}

/**
 * Stands for a feature that is missing, so that only the tool that uses it fails, and by its name.
 * @param {string} feature
 * @returns {any}
 */
export function unsupported(feature) {
  function refuse() {
    throw new Error(`Wheelhouse does not support ${feature}.`);
  }
  return withStandIns(refuse, (member) => unsupported(`${feature}.${member}`));
}

/**
 * What a plugin threw, with the remedy where one is known.
 * @param {any} error
 * @returns {string}
 */
export function explain(error) {
  const message = typeof error === "string" ? error : String(error?.message || error?.name || JSON.stringify(error));
  const missing = /^Cannot find (?:module|package) '((?:@[^/']+\/)?[^./'][^/']*)/.exec(message)?.[1];
  if (missing === "bun" || missing?.startsWith("bun:") || message === "Bun is not defined")
    return "Wheelhouse does not support Bun's own API: tools run on Node.js. Use its modules instead.";
  if (missing === "openclaw")
    return "Wheelhouse does not support this import of openclaw. Import openclaw/plugin-sdk at the top of the file.";
  if (missing) return `The package "${missing}" is not installed. Run "npm install ${missing}" beside the plugin.`;
  // `fetch` tells why it failed only in the cause.
  const cause = error?.cause?.message || error?.cause?.code;
  return message.split("\nRequire stack:")[0] + (cause ? ` (${cause})` : "");
}
