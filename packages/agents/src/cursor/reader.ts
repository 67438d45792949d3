import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine/ports";
import { z } from "zod";
import { lenient, text, toolInput, typed } from "../fields.ts";
import type { Exit, StreamReader } from "../provider.ts";
import { wordedEnding, type Wordings } from "../service-errors.ts";
import { toolActivity } from "../tool-activity.ts";

// The parts of `--output-format stream-json` that Pawl reads, going by Cursor's documentation.

const block = typed("text", { text: z.string() });
const toolCall = z.object({
  /** Only a call under the key `function` has one. Others are named by their key. */
  name: text,
  args: toolInput,
});

const cursorEvent = z.discriminatedUnion("type", [
  typed("assistant", { message: z.object({ content: z.array(lenient(block)) }) }),
  typed("tool_call", {
    subtype: z.literal(["started", "completed"]),
    call_id: text,
    tool_call: z.record(z.string(), lenient(toolCall)),
  }),
  typed("result", { is_error: z.boolean(), result: text }),
]);

// The words in brackets are the status codes of its protocol.
const wordings: Wordings = {
  signIn: /Authentication required|API key is invalid|\[unauthenticated\]/i,
  rateLimit: /hit your usage limit|rate limit|\[resource_exhausted\]/i,
  outage: /\[(unavailable|deadline_exceeded)\]|Connection (lost|stalled|failed)|ECONN|ENOTFOUND/i,
};

export class CursorReader implements StreamReader {
  ending: AgentEnding | null = null;
  message = "";
  readonly usage: Usage = unknownUsage;
  #stderrEnding: AgentEnding | null = null;
  readonly #tools = new Set<string | undefined>();

  get isBusy(): boolean {
    return this.#tools.size > 0;
  }

  read(json: unknown): Activity[] {
    const event = cursorEvent.safeParse(json).data;
    switch (event?.type) {
      case "assistant":
        // The result's text will not do: it is all the messages run together.
        this.message = event.message.content.map((block) => block?.text ?? "").join("");
        return this.message === "" ? [] : [{ kind: "text", text: this.message }];
      case "tool_call":
        if (event.subtype === "completed") {
          this.#tools.delete(event.call_id);
          return [];
        }
        this.#tools.add(event.call_id);
        return Object.entries(event.tool_call).flatMap(([key, call]) =>
          call && /ToolCall$|^function$/.test(key)
            ? toolActivity(call.name ?? key.replace(/ToolCall$/, ""), call.args)
            : [],
        );
      case "result":
        this.ending = event.is_error ? failure(event.result) : { kind: "finished" };
        return [];
      case undefined:
        return [];
    }
  }

  readStderr(line: string): Activity[] {
    this.#stderrEnding = wordedEnding("Cursor", line, wordings) ?? this.#stderrEnding;
    return [];
  }

  /** A failure has no event, only a message on stderr. */
  readExit({ status }: Exit): Activity[] {
    if (status) this.ending ??= this.#stderrEnding;
    return [];
  }
}

function failure(error: string | undefined): AgentEnding {
  const reason = `Cursor: ${error || "an error with no description"}`;
  return wordedEnding("Cursor", error ?? "", wordings) ?? { kind: "failed", reason };
}
