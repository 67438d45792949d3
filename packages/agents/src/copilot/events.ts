import { z } from "zod";
import { number, text, toolInput } from "../fields.ts";

// The parts of `--output-format json` that Pawl reads.

const sessionError = z.object({
  type: z.literal("session.error"),
  data: z.object({ errorType: text, message: text, statusCode: number }),
});

export const copilotEvent = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("assistant.message"),
    /** Either of this and `parentToolCallId` marks a sub-agent's message. */
    agentId: text,
    data: z.object({ content: z.string().catch(""), parentToolCallId: text }),
  }),
  z.object({
    type: z.literal("tool.execution_start"),
    data: z.object({ toolName: z.string(), arguments: toolInput }),
  }),
  z.object({
    type: z.literal("model.call_failure"),
    data: z.object({ statusCode: number, failureKind: text }),
  }),
  sessionError,
  z.object({ type: z.literal("result"), exitCode: z.number() }),
]);

export type SessionError = z.infer<typeof sessionError>["data"];
