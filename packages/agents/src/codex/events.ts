import { z } from "zod";
import { count, lenient, sessionId, text, typed } from "../fields.ts";

// The parts of `codex exec --json` that Pawl reads.

const item = z.discriminatedUnion("type", [
  typed("agent_message", { id: z.string(), text: z.string() }),
  typed("command_execution", { id: z.string(), command: z.string().transform(withoutShell) }),
  typed("file_change", { id: z.string(), changes: z.array(z.object({ path: z.string() })) }),
  typed("mcp_tool_call", { id: z.string(), server: z.string(), tool: z.string() }),
  typed("web_search", { id: z.string(), query: z.string() }),
  typed("collab_tool_call", {
    id: z.string(),
    tool: z.string(),
    status: text,
    receiver_thread_ids: z.array(z.string()).catch([]),
    agents_states: z.record(z.string(), z.object({ status: text })).catch({}),
  }),
]);

const usage = z.object({
  /** Includes the cached ones. */
  input_tokens: z.number().nonnegative(),
  cached_input_tokens: count,
  /** Includes reasoning. */
  output_tokens: z.number().nonnegative(),
});

export const codexEvent = z.discriminatedUnion("type", [
  typed("thread.started", { thread_id: sessionId }),
  typed(["item.started", "item.completed"], { item: lenient(item) }),
  typed("error", { message: z.string() }),
  typed("turn.completed", { usage: lenient(usage) }),
  typed("turn.failed", {
    error: z.object({ message: z.string() }).catch({ message: "an error with no description" }),
  }),
]);

export type Item = z.infer<typeof item>;
export type TurnUsage = z.infer<typeof usage>;

function withoutShell(command: string): string {
  return /^\S*sh -l?c (['"]?)(.*)\1$/s.exec(command)?.[2] ?? command;
}
