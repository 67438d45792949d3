import { z } from "zod";
import { lenient, text, toolInput, typed } from "../fields.ts";

// The parts of `--output-format stream-json` that Pawl reads, going by Cursor's documentation.

const block = typed("text", { text: z.string() });
const toolCall = z.object({
  /** Only a call under the key `function` has one. Others are named by their key. */
  name: text,
  args: toolInput,
});

export const cursorEvent = z.discriminatedUnion("type", [
  typed("assistant", { message: z.object({ content: z.array(lenient(block)) }) }),
  typed("tool_call", {
    subtype: z.literal(["started", "completed"]),
    call_id: text,
    tool_call: z.record(z.string(), lenient(toolCall)),
  }),
  typed("result", { is_error: z.boolean(), result: text }),
]);
