import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine";
import type { ProcessResult } from "@pawl/process";
import type { StreamReader } from "../provider.ts";
import { classify } from "./classify.ts";
import { ampEvent, type AssistantEvent, type Block, type MessageUsage } from "./events.ts";

/** The input that says most about a tool call, best first. */
const detailKeys = ["cmd", "command", "pattern", "filePattern", "path", "url", "query", "description"];

export class AmpReader implements StreamReader {
  ending: AgentEnding | null = null;
  readonly isFutile = false;
  message = "";
  usage: Usage = unknownUsage;

  read(json: unknown): Activity[] {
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

  /** What goes wrong before the session starts has no event. */
  close({ ending, stdoutTail, stderrTail }: ProcessResult): void {
    // With no key it offers a login on stdout, and may wait there until it is stopped.
    if (stdoutTail.startsWith("No API key found")) {
      this.ending ??= { kind: "sign-in", reason: "Amp: no API key was found" };
    }
    if (ending.kind === "exited") this.ending ??= classify(stderrTail.trim());
  }

  #readMessage({ message, parent_tool_use_id }: AssistantEvent): Activity[] {
    if (parent_tool_use_id === undefined) {
      this.ending = null;
      this.message = message.content.findLast((block) => block?.type === "text")?.text ?? "";
    }
    const activities = message.content.filter((block) => block !== undefined).map(activityOf);
    if (message.usage === undefined) return activities;
    this.usage = sum(this.usage, message.usage);
    return [...activities, { kind: "usage", usage: this.usage }];
  }
}

function failure(error = "an error with no description"): AgentEnding {
  return classify(error) ?? { kind: "failed", reason: `Amp: ${error}` };
}

function activityOf(block: Block): Activity {
  if (block.type === "text") return { kind: "text", text: block.text };
  const detail = detailKeys.map((key) => block.input[key]).find((value) => typeof value === "string");
  return { kind: "tool", tool: block.name, detail: detail ?? "" };
}

function sum(total: Usage, more: MessageUsage): Usage {
  return {
    inputTokens: (total.inputTokens ?? 0) + more.input_tokens + more.cache_creation_input_tokens,
    cachedTokens: (total.cachedTokens ?? 0) + more.cache_read_input_tokens,
    outputTokens: (total.outputTokens ?? 0) + more.output_tokens,
    costUsd: null,
  };
}
