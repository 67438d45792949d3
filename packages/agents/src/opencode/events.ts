import { z } from "zod";
import { count, lenient, number, text, toolInput, typed } from "../fields.ts";

// The parts of `run --format json` that Pawl reads.

const stepFinish = typed("step_finish", {
  part: z.object({
    reason: z.string().catch("unknown"),
    cost: count,
    tokens: lenient(
      z.object({
        input: count,
        output: count,
        reasoning: count,
        cache: z.object({ read: count, write: count }).catch({ read: 0, write: 0 }),
      }),
    ),
  }),
});

const error = typed("error", {
  timestamp: number,
  error: z.object({
    name: text,
    data: lenient(
      z.object({
        message: text,
        statusCode: number,
        responseBody: text,
        isRetryable: lenient(z.boolean()),
        responseHeaders: lenient(z.object({ "retry-after": text })),
      }),
    ),
  }),
});

export const openCodeEvent = z.discriminatedUnion("type", [
  typed("step_start", { sessionID: text }),
  typed("text", {
    /** Synthetic text is OpenCode's own, such as its prompt to go on after a summary. */
    part: z.object({ text: z.string(), synthetic: lenient(z.boolean()) }),
  }),
  typed("tool_use", {
    part: z.object({ tool: z.string(), state: lenient(z.object({ input: toolInput })) }),
  }),
  stepFinish,
  error,
]);

export type Step = z.infer<typeof stepFinish>["part"];
export type ErrorEvent = z.infer<typeof error>;
