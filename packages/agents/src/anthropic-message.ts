import { z } from "zod";
import { count, lenient, text, toolInput, typed } from "./fields.ts";

// The parts of a message of Anthropic's API, which Claude Code and Amp print as they get them.

const block = z.discriminatedUnion("type", [
  typed("text", { text: z.string() }),
  typed("tool_use", { id: text, name: z.string(), input: toolInput }),
]);

const usage = z
  .object({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_read_input_tokens: count,
    output_tokens: count,
  })
  .transform((tokens) => ({
    inputTokens: tokens.input_tokens + tokens.cache_creation_input_tokens,
    cachedTokens: tokens.cache_read_input_tokens,
    outputTokens: tokens.output_tokens,
  }));

export const anthropicMessage = z.object({
  content: z.array(lenient(block)).catch([]),
  usage: lenient(usage),
});

export type Block = z.infer<typeof block>;
export type Tokens = z.infer<typeof usage>;
