import { z } from "zod";
import { count, lenient, text, toolInput, typed } from "../fields.ts";

// The parts of `--output-format stream-json` that Pawl reads.

const result = typed("result", {
  status: z.string(),
  timestamp: text,
  error: lenient(z.object({ message: text })),
  stats: lenient(
    z.object({ total_tokens: count, input_tokens: count, output_tokens: count, cached: count }),
  ),
});

const toolUse = typed("tool_use", { tool_id: text, tool_name: z.string(), parameters: toolInput });
const toolResult = typed("tool_result", { tool_id: text, output: text });

export const geminiEvent = z.discriminatedUnion("type", [
  // The prompt comes back as a message too, with another role.
  typed("message", { role: z.literal("assistant"), content: z.string() }),
  toolUse,
  toolResult,
  typed("error", { message: z.string() }),
  result,
]);

export type ResultEvent = z.infer<typeof result>;
export type ToolUse = z.infer<typeof toolUse>;
export type ToolResult = z.infer<typeof toolResult>;
