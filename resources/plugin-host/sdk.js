// The part of OpenClaw's plugin SDK that tool plugins use. It imports nothing, since
// `wheelhouse plugins init` also copies it into a new plugin, for that plugin's tests.

export const toolPluginMetadataSymbol = Symbol.for("openclaw.plugin-sdk.tool-plugin.metadata");

const noSettings = () => ({ type: "object", properties: {}, additionalProperties: false });

export function emptyPluginConfigSchema() {
  return { jsonSchema: noSettings() };
}

/**
 * @param {string} text
 * @param {unknown} [details]
 */
export function textResult(text, details) {
  return { content: [{ type: "text", text }], details };
}

/** @param {unknown} value */
export function jsonResult(value) {
  return textResult(JSON.stringify(value, null, 2) ?? "", value);
}

/** @param {unknown} value */
export function resultOf(value) {
  return typeof value === "string" ? textResult(value, value) : jsonResult(value);
}

/**
 * @template Entry
 * @param {Entry} entry
 */
export function definePluginEntry(entry) {
  return entry;
}

/**
 * Turns `execute(params, config, context)` into the form that `registerTool` takes.
 * @param {any} tool
 * @param {any} api
 */
export function adaptExecute(tool, api) {
  /** @type {(toolCallId: string, params: unknown, signal?: AbortSignal, onUpdate?: Function) => Promise<object>} */
  return async (toolCallId, params, signal, onUpdate) =>
    resultOf(await tool.execute(params, api.pluginConfig ?? {}, { api, signal, toolCallId, onUpdate }));
}

/** @param {any} tool */
function declarationOf({ name, label = name, description, parameters, outputSchema, optional }) {
  return { name, label, description, parameters, ...(outputSchema && { outputSchema }), ...(optional && { optional }) };
}

/**
 * @param {any} tool
 * @param {any} api
 */
function registrationOf(tool, api) {
  if (tool.factory) {
    const config = api.pluginConfig ?? {};
    return (/** @type {object} */ toolContext) => tool.factory({ api, config, toolContext });
  }
  return { ...declarationOf(tool), execute: adaptExecute(tool, api) };
}

/** @param {any} definition */
export function defineToolPlugin(definition) {
  const { id, name, description, activation = { onStartup: true }, configSchema = noSettings() } = definition;
  /** @type {any[]} */
  const tools = [...definition.tools((/** @type {unknown} */ tool) => tool)];
  const idle = tools.find((tool) => !tool.execute && !tool.factory);
  if (idle) throw new Error(`The tool ${idle.name} has neither "execute" nor "factory". Give it one of them.`);

  const entry = {
    id,
    name,
    description,
    configSchema: { jsonSchema: configSchema },
    /** @param {any} api */
    register(api) {
      for (const tool of tools)
        api.registerTool(registrationOf(tool, api), { name: tool.name, optional: tool.optional === true });
    },
  };
  const metadata = { id, name, description, activation, configSchema, tools: tools.map(declarationOf) };
  return Object.defineProperty(entry, toolPluginMetadataSymbol, { value: metadata });
}

/** @param {any} entry */
export function getToolPluginMetadata(entry) {
  return entry?.[toolPluginMetadataSymbol];
}
