import type { Static, TSchema } from "typebox";

export interface ToolResult {
  content: { type: "text"; text: string }[];
  details?: unknown;
}

export interface AgentTool {
  name: string;
  description: string;
  parameters: object;
  execute(toolCallId: string, params: any, signal?: AbortSignal): ToolResult | Promise<ToolResult>;
}

export interface PluginApi {
  pluginConfig?: object;
  logger?: Record<"debug" | "info" | "warn" | "error", (message: string) => void>;
  registerTool(tool: any, options?: { name?: string; optional?: boolean }): void;
}

export interface ToolContext {
  agentId?: string;
  sessionKey?: string;
  workspaceDir?: string;
  sandboxed?: boolean;
  senderIsOwner?: boolean;
}

export interface ExecutionContext {
  api: PluginApi;
  toolCallId: string;
  signal?: AbortSignal;
  onUpdate?: (partial: ToolResult) => void;
}

export interface ToolDeclaration<Parameters = TSchema> {
  name: string;
  label?: string;
  description: string;
  parameters: Parameters;
  optional?: boolean;
}

interface Execution<Parameters extends TSchema, Config> {
  execute(params: Static<Parameters>, config: Config, context: ExecutionContext): unknown;
}

/** With a name, `execute` is that of an AgentTool. Without one, it is that of an Execution. */
type MadeTool = Partial<ToolDeclaration> & { execute(...values: any[]): unknown };

interface Factory<Config> {
  factory(context: { api: PluginApi; config: Config; toolContext: ToolContext }): MadeTool | MadeTool[] | null;
}

type ToolBuilder<Config> = <Parameters extends TSchema>(
  tool: ToolDeclaration<Parameters> & (Execution<Parameters, Config> | Factory<Config>),
) => ToolDeclaration;

interface Identity {
  id: string;
  name: string;
  description: string;
}

export function defineToolPlugin<Schema extends TSchema>(
  definition: Identity & {
    activation?: object;
    configSchema?: Schema;
    tools(tool: ToolBuilder<Static<Schema>>): ToolDeclaration[];
  },
): Identity & { register(api: PluginApi): void };

export function getToolPluginMetadata(
  entry: unknown,
): (Identity & { activation: object; configSchema: object; tools: ToolDeclaration[] }) | undefined;
