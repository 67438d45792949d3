import { z } from "zod";
import { lenient, number, text, toolInput, typed } from "../fields.ts";

// The parts of `--output-format json` that Pawl reads.

const sessionError = typed("session.error", {
  data: z.object({ errorType: text, errorCode: text, message: text, statusCode: number }),
});

const toolStart = z.object({ toolCallId: text, toolName: z.string(), arguments: toolInput });
const toolEnd = z.object({
  toolCallId: text,
  /** Absent while the command goes on in the background. */
  shellExecution: lenient(z.object({ exitCode: number })),
  result: lenient(z.object({ content: text })),
});

export const copilotEvent = z.discriminatedUnion("type", [
  typed("assistant.message", {
    /** Either of this and `parentToolCallId` marks a sub-agent's message. */
    agentId: text,
    data: z.object({ content: z.string().catch(""), parentToolCallId: text }),
  }),
  typed("assistant.turn_start", { agentId: text }),
  typed("assistant.idle", { agentId: text }),
  typed("tool.execution_start", { data: toolStart }),
  typed("tool.execution_complete", { data: toolEnd }),
  typed(["subagent.started", "subagent.completed", "subagent.failed"], {
    data: z.object({ toolCallId: text, agentDescription: text }),
  }),
  typed("system.notification", {
    data: z.object({ kind: z.object({ type: z.string(), shellId: text }) }),
  }),
  typed("session.warning", { data: z.object({ warningType: z.string() }) }),
  typed("model.call_failure", { data: z.object({ statusCode: number, failureKind: text }) }),
  sessionError,
  typed("result", { exitCode: z.number() }),
]);

export type SessionError = z.infer<typeof sessionError>["data"];
export type CopilotEvent = z.infer<typeof copilotEvent>;
export type ToolStart = z.infer<typeof toolStart>;
export type ToolEnd = z.infer<typeof toolEnd>;
