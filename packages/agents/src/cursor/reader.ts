import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine";
import type { Exit, StreamReader } from "../provider.ts";
import { toolActivity } from "../tool-activity.ts";
import { classify } from "./classify.ts";
import { cursorEvent } from "./events.ts";

export class CursorReader implements StreamReader {
  ending: AgentEnding | null = null;
  readonly isFutile = false;
  message = "";
  readonly usage: Usage = unknownUsage;
  #complaint: AgentEnding | null = null;

  read(json: unknown): Activity[] {
    const event = cursorEvent.safeParse(json).data;
    switch (event?.type) {
      case "assistant":
        // The result's text will not do: it is all the messages run together.
        this.message = event.message.content.map((block) => block?.text ?? "").join("");
        return this.message === "" ? [] : [{ kind: "text", text: this.message }];
      case "tool_call":
        return Object.entries(event.tool_call).flatMap(([key, call]) =>
          call && /ToolCall$|^function$/.test(key)
            ? toolActivity(call.name ?? key.replace(/ToolCall$/, ""), call.args)
            : [],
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

  readStderr(line: string): Activity[] {
    this.#complaint = classify(line) ?? this.#complaint;
    return [];
  }

  /** A failure has no event, only a message on stderr. */
  readExit({ status }: Exit): Activity[] {
    if (status) this.ending ??= this.#complaint;
    return [];
  }
}
