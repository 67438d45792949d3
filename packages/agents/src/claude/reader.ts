import { isDeepStrictEqual } from "node:util";
import type { Activity, AgentEnding, Refusal, Session, Usage } from "@pawl/engine/ports";
import type { Block } from "../anthropic-message.ts";
import type { Exit, StreamReader } from "../provider.ts";
import { howItAnswered, httpEnding } from "../service-errors.ts";
import { toolActivity } from "../tool-activity.ts";
import { claudeEvent, type AssistantEvent, type ResultEvent } from "./events.ts";
import { UsageMeter } from "./usage.ts";
import { Writes } from "./writes.ts";

export class ClaudeReader implements StreamReader {
  isFutile = false;
  message = "";
  session: Session | null = null;
  readonly refusals: Refusal[] = [];
  /** How the last turn ended. */
  #ending: AgentEnding | null = null;
  /** What is at work in the background. Pawl turns that off, but an administrator may outrank it. */
  #pending: string[] = [];
  /** A task has ended in the background, and the model has yet to hear of it. */
  #owesTurn = false;
  readonly #runningTools = new Set<string>();
  readonly #writes = new Writes();
  #isWritingTool = false;
  #contextTokens: number | null = null;
  readonly #meter: UsageMeter;
  readonly #earlier: EarlierEvents = { apiError: undefined, limitResetsAt: null };

  constructor(resumed?: Session) {
    this.#meter = new UsageMeter(resumed?.total);
  }

  get ending(): AgentEnding | null {
    const goesOn = this.#pending.length > 0 || this.#owesTurn;
    return goesOn && this.#ending?.kind === "finished" ? null : this.#ending;
  }

  get isBusy(): boolean {
    return this.#isWritingTool || this.#runningTools.size > 0 || this.#pending.length > 0;
  }

  readExit({ status }: Exit): Activity[] {
    if (status === null || this.#ending?.kind !== "finished") return [];
    // Claude Code has exited by itself, so it will not take another turn.
    this.#owesTurn = false;
    if (this.#pending.length > 0) {
      const reason = `Claude Code ended with work pending: ${this.#pending.join(", ")}`;
      this.#ending = { kind: "failed", reason };
    }
    return [];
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
      case "user":
        for (const { tool_use_id: id = "", is_error: hasFailed } of event.message.content) {
          this.#runningTools.delete(id);
          if (hasFailed) this.#writes.fail(id);
        }
        return [];
      case "stream_event":
        // The API may hold a tool's input back until it is whole. Claude Code bounds that wait.
        if (event.event.type !== "content_block_delta")
          this.#isWritingTool = event.event.content_block?.type === "tool_use";
        return [];
      case "system":
        if (event.subtype === "api_retry") return this.#readRetry(event.error_status);
        if (event.subtype === "init") {
          this.#writes.cwd = event.cwd ?? "/";
          return [];
        }
        this.#owesTurn ||= this.#ending !== null && event.tasks.length < this.#pending.length;
        this.#pending = event.tasks.map((task) => task.description ?? task.task_type ?? "a task");
        return [];
      case "rate_limit_event": {
        // Healthy sessions get this event too, with another status.
        const { status, resetsAt } = event.rate_limit_info;
        this.#earlier.limitResetsAt = status === "rejected" && resetsAt ? resetsAt * 1000 : null;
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
      this.#ending = null;
      this.#owesTurn = false;
      if (error === undefined && message.usage) this.#contextTokens = sizeOf(message.usage);
      this.#earlier.apiError = error;
      this.message = message.content.findLast((block) => block?.type === "text")?.text ?? "";
    }
    for (const block of message.content) {
      if (block?.type !== "tool_use" || !block.id) continue;
      this.#runningTools.add(block.id);
      this.#writes.start(block.id, block.name, block.input);
    }
    return message.content.filter((block) => block !== undefined).map(activityOf);
  }

  #readRetry(status: number | undefined): Activity[] {
    this.#isWritingTool = false;
    if (status !== 401) {
      const problem = howItAnswered(status);
      return [{ kind: "text", text: `The API ${problem}; Claude Code is trying again.` }];
    }
    // Claude Code would keep retrying with the same key, so Pawl stops it.
    this.isFutile = true;
    this.#ending = {
      kind: "sign-in",
      reason: "Claude Code: the key or login was refused (HTTP 401)",
    };
    return [];
  }

  #readResult(result: ResultEvent): void {
    this.#meter.settle(result);
    this.#ending = classify(result, this.#earlier);
    this.#runningTools.clear();
    for (const denial of result.permission_denials ?? [])
      this.refusals.push(this.#writes.refusalOf(denial));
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

/** What the events before a result said. */
export interface EarlierEvents {
  /** The class of the API error that ended the turn. */
  apiError: string | undefined;
  /** In epoch milliseconds. */
  limitResetsAt: number | null;
}

/** Uses only structured fields, since the text may be the model's own and mention any error. */
function classify(result: ResultEvent, { apiError, limitResetsAt }: EarlierEvents): AgentEnding {
  // The subtype alone does not tell: it stays "success" after an API error.
  if (!result.is_error && !result.subtype?.startsWith("error")) return { kind: "finished" };
  if (result.subtype === "error_max_budget_usd") return { kind: "budget" };

  const said = result.result || result.errors?.join("\n") || "an error with no description";
  const reason = `Claude Code: ${said}`;
  const status = result.api_error_status ?? 0;
  if (apiError === "model_not_found") return { kind: "no-model", reason };
  if (apiError === "billing_error") return { kind: "cannot-pay", reason };
  if (apiError === "server_error") return { kind: "outage", reason };
  if (status === 429 || apiError === "rate_limit")
    return { kind: "rate-limit", reason, until: limitResetsAt };
  // With a status the text is the service's, and only that tells a spend limit from any other 400.
  if (status !== 0) return httpEnding(status, reason, null);
  return { kind: apiError === "authentication_failed" ? "sign-in" : "failed", reason };
}
