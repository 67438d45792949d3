import { z } from "zod";

// The parts of `--output-format stream-json` that Pawl reads, going by Cursor's documentation.

const block = z.object({ type: z.literal("text"), text: z.string() });
const toolCall = z.object({
  /** Only a call under the key `function` has one. Others are named by their key. */
  name: z.string().optional(),
  args: z.record(z.string(), z.unknown()).catch({}),
});

export const cursorEvent = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("assistant"),
    message: z.object({ content: z.array(block.optional().catch(undefined)) }),
  }),
  z.object({
    type: z.literal("tool_call"),
    subtype: z.literal("started"),
    tool_call: z.record(z.string(), toolCall.optional().catch(undefined)),
  }),
  z.object({ type: z.literal("result"), is_error: z.boolean(), result: z.string().catch("") }),
]);

export type ToolCall = z.infer<typeof toolCall>;
