import { z } from "zod";
import { anthropicMessage } from "../anthropic-message.ts";
import { text, typed } from "../fields.ts";

// The parts of `--stream-json` that Pawl reads, going by Amp's documentation. It resembles Claude
// Code's format, but a message comes once and has no id, and an error is a string.

const assistant = typed("assistant", {
  /** Set on a sub-agent's messages. */
  parent_tool_use_id: text,
  message: anthropicMessage,
});

/** Any message, as far as it starts tools or has their results. */
export const toolTraffic = z.object({
  message: z.object({
    content: z.array(z.object({ type: text, id: text, tool_use_id: text }).catch({})),
  }),
});

export const ampEvent = z.discriminatedUnion("type", [
  assistant,
  typed("result", { is_error: z.boolean(), result: text, error: text }),
  typed("system", { error: z.string() }),
]);

export type AssistantEvent = z.infer<typeof assistant>;
