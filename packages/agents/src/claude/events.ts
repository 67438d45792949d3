import { z } from "zod";
import { anthropicMessage } from "../anthropic-message.ts";
import { count, lenient, number, sessionId, text, toolInput, typed } from "../fields.ts";

// The parts of `--output-format stream-json` that Pawl reads.

const assistant = typed("assistant", {
  /** Set on a sub-agent's messages. */
  parent_tool_use_id: text,
  /** Set when this is not the model's message but the report of an API error. */
  error: text,
  message: anthropicMessage.extend({ id: z.string().catch("") }),
});

const user = typed("user", {
  message: z.object({
    content: z.array(z.object({ tool_use_id: text, is_error: lenient(z.boolean()) })),
  }),
});

const piece = typed("stream_event", {
  event: z.object({ type: text, content_block: lenient(z.object({ type: text })) }),
});

const system = z.discriminatedUnion("subtype", [
  typed("system", { subtype: z.literal("init"), cwd: text }),
  typed("system", { subtype: z.literal("api_retry"), error_status: number }),
  typed("system", {
    subtype: z.literal("background_tasks_changed"),
    tasks: z.array(z.object({ description: text, task_type: text })),
  }),
]);

const rateLimit = typed("rate_limit_event", {
  rate_limit_info: z.object({ status: text, resetsAt: number }),
});

const result = typed("result", {
  is_error: z.boolean(),
  session_id: sessionId,
  subtype: text,
  result: text,
  errors: lenient(z.array(z.string())),
  api_error_status: number,
  total_cost_usd: number,
  permission_denials: lenient(
    z.array(z.object({ tool_name: z.string(), tool_input: toolInput, tool_use_id: text })),
  ),
  modelUsage: lenient(
    z.record(
      z.string(),
      z.object({
        inputTokens: count,
        cacheCreationInputTokens: count,
        cacheReadInputTokens: count,
        outputTokens: count,
      }),
    ),
  ),
});

export const claudeEvent = z.discriminatedUnion("type", [
  assistant,
  user,
  piece,
  system,
  rateLimit,
  result,
]);

export type AssistantEvent = z.infer<typeof assistant>;
export type ResultEvent = z.infer<typeof result>;
