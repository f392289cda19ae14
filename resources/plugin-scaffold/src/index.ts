import { defineToolPlugin } from "openclaw/plugin-sdk/tool-plugin";
import { Type } from "typebox";

export default defineToolPlugin({
  id: "{{id}}",
  name: "{{name}}",
  description: "Says back what it is told.",
  configSchema: Type.Object({
    prefix: Type.Optional(Type.String({ description: "Goes before each echo." })),
  }),
  tools: (tool) => [
    tool({
      name: "echo",
      description: "Returns the text that it is given.",
      parameters: Type.Object({
        input: Type.String({ description: "The text to return." }),
      }),
      execute({ input }, config, context) {
        context.signal?.throwIfAborted();
        return `${config.prefix ?? ""}${input}`;
      },
    }),
  ],
});
