import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine";
import type { ProcessResult } from "@pawl/process";
import type { StreamReader } from "../provider.ts";
import { classify } from "./classify.ts";
import { cursorEvent, type ToolCall } from "./events.ts";

/** The argument that says most about a tool call, best first. */
const detailKeys = ["command", "pattern", "globPattern", "path", "url", "query"];

export class CursorReader implements StreamReader {
  ending: AgentEnding | null = null;
  readonly isFutile = false;
  message = "";
  readonly usage: Usage = unknownUsage;

  read(json: unknown): Activity[] {
    const event = cursorEvent.safeParse(json).data;
    switch (event?.type) {
      case "assistant":
        // The result's text will not do: it is all the messages run together.
        this.message = event.message.content.map((block) => block?.text ?? "").join("");
        return this.message === "" ? [] : [{ kind: "text", text: this.message }];
      case "tool_call":
        return Object.entries(event.tool_call).flatMap(([key, call]) =>
          call && /ToolCall$|^function$/.test(key) ? [activityOf(key, call)] : [],
        );
      case "result":
        this.ending = event.is_error
          ? { kind: "failed", reason: `Cursor: ${event.result || "an error with no description"}` }
          : { kind: "finished" };
        return [];
      case undefined:
        return [];
    }
  }

  /** A failure has no event, only a message on stderr. */
  close({ ending, stderrTail }: ProcessResult): void {
    if (ending.kind === "exited") this.ending ??= classify(stderrTail.trim());
  }
}

function activityOf(key: string, { name, args }: ToolCall): Activity {
  const detail = detailKeys.map((each) => args[each]).find((value) => typeof value === "string");
  return { kind: "tool", tool: name ?? key.replace(/ToolCall$/, ""), detail: detail ?? "" };
}
