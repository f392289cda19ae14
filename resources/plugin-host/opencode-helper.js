// What a tool gets for "@opencode-ai/plugin" when it has not installed that package.
import { z } from "zod";

export const tool = Object.assign((/** @type {unknown} */ definition) => definition, { schema: z });
