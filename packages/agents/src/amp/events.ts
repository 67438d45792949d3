import { z } from "zod";
import { count, lenient, text, toolInput } from "../fields.ts";

// The parts of `--stream-json` that Pawl reads, going by Amp's documentation. It resembles Claude
// Code's format, but a message comes once and has no id, and an error is a string.

const block = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({
    type: z.literal("tool_use"),
    name: z.string(),
    input: toolInput,
  }),
]);

const usage = z.object({
  input_tokens: count,
  cache_creation_input_tokens: count,
  cache_read_input_tokens: count,
  output_tokens: count,
});

const assistant = z.object({
  type: z.literal("assistant"),
  /** Set on a sub-agent's messages. */
  parent_tool_use_id: text,
  message: z.object({
    content: z.array(lenient(block)).catch([]),
    usage: lenient(usage),
  }),
});

export const ampEvent = z.discriminatedUnion("type", [
  assistant,
  z.object({ type: z.literal("result"), is_error: z.boolean(), result: text, error: text }),
  z.object({ type: z.literal("system"), error: z.string() }),
]);

export type AssistantEvent = z.infer<typeof assistant>;
export type Block = z.infer<typeof block>;
export type MessageUsage = z.infer<typeof usage>;
