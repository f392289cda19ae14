// Zod is imported only for a plugin that uses it, since that takes longer than the rest of the start.

/** @param {any} value */
const isZod4 = (value) => Boolean(value?._zod);
/** @param {any} value */
const isZod3 = (value) => !isZod4(value) && typeof value?._def?.typeName === "string";

/**
 * @typedef {object} Parameters
 * @property {object} schema JSON Schema, for the model.
 * @property {(input: unknown) => Promise<unknown>} parse Checks a call's input and puts in the defaults.
 */

/** @param {any} type */
async function jsonSchemaOf(type) {
  if (isZod3(type)) {
    const { zodToJsonSchema } = await import("zod-to-json-schema");
    return zodToJsonSchema(type, { pipeStrategy: "input" });
  }
  const { z } = await import("zod");
  // Another copy of zod keeps descriptions in a registry of its own, so ask each type for them.
  /** @type {any} */
  const metadata = { get: (/** @type {any} */ part) => part.meta?.() ?? z.globalRegistry.get(part) };
  return z.toJSONSchema(type, { io: "input", target: "draft-7", unrepresentable: "any", metadata });
}

/**
 * @param {any} type
 * @param {unknown} input
 */
async function parseWith(type, input) {
  const parsed = await type.safeParseAsync(input);
  if (parsed.success) return parsed.data;
  /** @type {{path: PropertyKey[], message: string}[]} */
  const issues = parsed.error.issues;
  const lines = issues.map((issue) => [issue.path.join("."), issue.message].filter(Boolean).join(": "));
  throw new Error(`The arguments are not valid. ${lines.join("; ")}`);
}

/**
 * @param {any} declared A zod type, or JSON Schema, which is also what TypeBox makes.
 * @returns {Promise<Parameters>}
 */
export async function parametersOf(declared) {
  if (!isZod4(declared) && !isZod3(declared))
    return { schema: declared ?? { type: "object", properties: {} }, parse: async (input) => input };
  const schema = { ...(await jsonSchemaOf(declared)), $schema: undefined };
  return { schema, parse: (input) => parseWith(declared, input) };
}

/**
 * The object type for a map of zod types.
 * @param {any} shape
 */
export async function objectTypeOf(shape) {
  if (isZod4(shape) || isZod3(shape)) return shape;
  const members = Object.values(shape);
  if (members.every(isZod4)) return (await import("zod")).z.object(shape);
  if (members.every(isZod3)) return (await import("zod/v3")).z.object(shape);
  throw new Error('Each member of "args" must be a zod type, such as tool.schema.string().');
}
