import { isDeepStrictEqual } from "node:util";
import type { Activity, AgentEnding, Session, Usage } from "@pawl/engine";
import type { Block } from "../anthropic-message.ts";
import { howItAnswered } from "../http-ending.ts";
import type { StreamReader } from "../provider.ts";
import { toolActivity } from "../tool-activity.ts";
import { classify, type Circumstances } from "./classify.ts";
import { claudeEvent, type AssistantEvent, type ResultEvent } from "./events.ts";
import { UsageMeter } from "./usage.ts";

export class ClaudeReader implements StreamReader {
  ending: AgentEnding | null = null;
  isFutile = false;
  message = "";
  session: Session | null = null;
  #contextTokens: number | null = null;
  readonly #meter: UsageMeter;
  readonly #circumstances: Circumstances = { apiError: undefined, limitResetsAt: null };

  constructor(resumed?: Session) {
    this.#meter = new UsageMeter(resumed?.total);
  }

  get usage(): Usage {
    return this.#meter.usage;
  }

  read(json: unknown): Activity[] {
    const before = this.usage;
    const activities = this.isFutile ? [] : this.#readEvent(json);
    const { usage } = this;
    return isDeepStrictEqual(usage, before)
      ? activities
      : [...activities, { kind: "usage", usage }];
  }

  #readEvent(json: unknown): Activity[] {
    const event = claudeEvent.safeParse(json).data;
    switch (event?.type) {
      case "assistant":
        return this.#readMessage(event);
      case "system":
        return this.#readRetry(event.error_status);
      case "rate_limit_event": {
        // Healthy sessions get this event too, with another status.
        const { status, resetsAt } = event.rate_limit_info;
        this.#circumstances.limitResetsAt =
          status === "rejected" && resetsAt ? resetsAt * 1000 : null;
        return [];
      }
      case "result":
        this.#readResult(event);
        return [];
      case undefined:
        return [];
    }
  }

  #readMessage({ message, error, parent_tool_use_id }: AssistantEvent): Activity[] {
    if (error === undefined) this.#meter.count(message);
    if (parent_tool_use_id === undefined) {
      this.ending = null;
      if (error === undefined && message.usage) this.#contextTokens = sizeOf(message.usage);
      this.#circumstances.apiError = error;
      this.message = message.content.findLast((block) => block?.type === "text")?.text ?? "";
    }
    return message.content.filter((block) => block !== undefined).map(activityOf);
  }

  #readRetry(status: number | undefined): Activity[] {
    if (status !== 401) {
      const problem = howItAnswered(status);
      return [{ kind: "text", text: `The API ${problem}; Claude Code is trying again.` }];
    }
    // Left alone, it would offer the same key again and again.
    this.isFutile = true;
    this.ending = {
      kind: "sign-in",
      reason: "Claude Code: the key or login was refused (HTTP 401)",
    };
    return [];
  }

  #readResult(result: ResultEvent): void {
    this.#meter.settle(result);
    this.ending = classify(result, this.#circumstances);
    this.message = result.result ?? this.message;
    const id = result.session_id;
    if (id) this.session = { id, contextTokens: this.#contextTokens, total: this.#meter.total };
  }
}

function sizeOf(usage: Record<string, number>): number {
  return Object.values(usage).reduce((sum, tokens) => sum + tokens, 0);
}

function activityOf(block: Block): Activity {
  if (block.type === "text") return { kind: "text", text: block.text };
  return toolActivity(block.name, block.input);
}
