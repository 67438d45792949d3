import type { ModelMessage, ToolResultPart } from "ai";

// In characters. Each trim spoils the prompt cache, so it is done seldom and cuts deep.
const trimAbove = 160_000;
const trimTo = 60_000;
const removed = "[Old output was removed. Call the tool again if you need it.]";

/** Blanks the oldest tool results in place. Those that the model has yet to see are spared. */
export function trimOldOutput(messages: ModelMessage[]): void {
  const old = messages
    .slice(0, -1)
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .filter((part) => part.type === "tool-result");
  let size = old.reduce((total, result) => total + sizeOf(result), 0);
  if (size <= trimAbove) return;

  for (const result of old) {
    if (size <= trimTo) return;
    if (sizeOf(result) <= removed.length) continue;
    size -= sizeOf(result) - removed.length;
    result.output = { type: "text", value: removed };
  }
}

function sizeOf({ output }: ToolResultPart): number {
  return output.type === "text" || output.type === "error-text" ? output.value.length : 0;
}
