import { z } from "zod";
import { count, lenient, text, toolInput } from "../fields.ts";

// The parts of `--output-format stream-json` that Pawl reads.

const result = z.object({
  type: z.literal("result"),
  status: z.string(),
  timestamp: text,
  error: lenient(z.object({ message: text })),
  stats: lenient(
    z.object({ total_tokens: count, input_tokens: count, output_tokens: count, cached: count }),
  ),
});

export const geminiEvent = z.discriminatedUnion("type", [
  // The prompt comes back as a message too, with another role.
  z.object({ type: z.literal("message"), role: z.literal("assistant"), content: z.string() }),
  z.object({ type: z.literal("tool_use"), tool_name: z.string(), parameters: toolInput }),
  z.object({ type: z.literal("error"), message: z.string() }),
  result,
]);

export type ResultEvent = z.infer<typeof result>;
