import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine/ports";
import { z } from "zod";
import { anthropicMessage, type Block } from "../anthropic-message.ts";
import { text, typed } from "../fields.ts";
import type { Exit, StreamReader } from "../provider.ts";
import { wordedEnding, type Wordings } from "../service-errors.ts";
import { toolActivity } from "../tool-activity.ts";
import { addUsage } from "../usage.ts";

// The parts of `--stream-json` that Pawl reads, going by Amp's documentation. It resembles Claude
// Code's format, but a message comes once and has no id, and an error is a string.

const assistant = typed("assistant", {
  /** Set on a sub-agent's messages. */
  parent_tool_use_id: text,
  message: anthropicMessage,
});

/** Any message, as far as it starts tools or has their results. */
const toolTraffic = z.object({
  message: z.object({
    content: z.array(z.object({ type: text, id: text, tool_use_id: text }).catch({})),
  }),
});

const ampEvent = z.discriminatedUnion("type", [
  assistant,
  typed("result", { is_error: z.boolean(), result: text, error: text }),
  typed("system", { error: z.string() }),
]);

export type AssistantEvent = z.infer<typeof assistant>;

const wordings: Wordings = {
  signIn: /No API key|Invalid or missing API key|amp login|Unauthorized/i,
  rateLimit: /rate.?limit|Too Many Requests|usage limit/i,
  outage: /overloaded|Service Unavailable|Unable to connect|Network error|ECONN|ENOTFOUND/i,
};

export class AmpReader implements StreamReader {
  ending: AgentEnding | null = null;
  isFutile = false;
  message = "";
  usage: Usage = unknownUsage;
  #stderrEnding: AgentEnding | null = null;
  #hasSpoken = false;
  readonly #tools = new Set<string | undefined>();

  get isBusy(): boolean {
    return this.#tools.size > 0;
  }

  read(json: unknown): Activity[] {
    for (const block of toolTraffic.safeParse(json).data?.message.content ?? []) {
      if (block.type === "tool_use") this.#tools.add(block.id);
      if (block.type === "tool_result") this.#tools.delete(block.tool_use_id);
    }
    const event = ampEvent.safeParse(json).data;
    switch (event?.type) {
      case "assistant":
        return this.#readMessage(event);
      case "result":
        this.ending = event.is_error ? failure(event.error) : { kind: "finished" };
        this.message = event.result ?? this.message;
        return [];
      case "system":
        this.ending = failure(event.error);
        return [];
      case undefined:
        return [];
    }
  }

  /** With no key, Amp offers to log in and may wait for a code that nobody will paste. */
  readPlain(line: string): Activity[] {
    if (this.#hasSpoken || !line.startsWith("No API key found")) return [];
    const reason = "Amp: No API key found. Run `amp login`, or set AMP_API_KEY";
    this.ending = { kind: "sign-in", reason };
    this.isFutile = true;
    return [];
  }

  readStderr(line: string): Activity[] {
    this.#stderrEnding = wordedEnding("Amp", line, wordings) ?? this.#stderrEnding;
    return this.readPlain(line);
  }

  /** What goes wrong before the session starts has no event. */
  readExit({ status }: Exit): Activity[] {
    if (status) this.ending ??= this.#stderrEnding;
    return [];
  }

  #readMessage({ message, parent_tool_use_id }: AssistantEvent): Activity[] {
    this.#hasSpoken = true;
    if (parent_tool_use_id === undefined) {
      this.ending = null;
      this.message = message.content.findLast((block) => block?.type === "text")?.text ?? "";
    }
    const activities = message.content.filter((block) => block !== undefined).map(activityOf);
    if (message.usage === undefined) return activities;
    this.usage = addUsage(this.usage, message.usage);
    return [...activities, { kind: "usage", usage: this.usage }];
  }
}

function failure(error = "an error with no description"): AgentEnding {
  return wordedEnding("Amp", error, wordings) ?? { kind: "failed", reason: `Amp: ${error}` };
}

function activityOf(block: Block): Activity {
  if (block.type === "text") return { kind: "text", text: block.text };
  return toolActivity(block.name, { command: block.input.cmd, ...block.input });
}
