import { unknownUsage, type Usage } from "@pawl/engine/ports";
import type { Tokens } from "../anthropic-message.ts";
import { addUsage, usageSince } from "../usage.ts";
import type { AssistantEvent, ResultEvent } from "./events.ts";

/** A call's usage: what the last result said, plus the messages since. */
export class UsageMeter {
  #settled: Tokens[] = [];
  /** By id, because a message's usage is repeated with each of its blocks. */
  readonly #messages = new Map<string, Tokens>();
  #costUsd: number | null = null;
  /** The session's total before this call. */
  readonly #before: Usage;
  /** Whether Claude Code's results include the earlier calls. The first result shows it. */
  #isRunningTotal: boolean | undefined;

  constructor(before: Usage = unknownUsage) {
    this.#before = before;
  }

  get usage(): Usage {
    return this.#isRunningTotal ? usageSince(this.#before, this.total) : this.total;
  }

  /** The total as Claude Code reports it. */
  get total(): Usage {
    const parts = [...this.#settled, ...this.#messages.values()];
    if (parts.length === 0 && this.#costUsd === null) return unknownUsage;
    const none = { inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: this.#costUsd };
    return parts.reduce<Usage>(addUsage, none);
  }

  /** The output count is from the start of the message, so it is too low until a result comes. */
  count({ id, usage }: AssistantEvent["message"]): void {
    if (usage !== undefined) this.#messages.set(id, usage);
  }

  /** Reads `modelUsage`, since the result's `usage` can miss the last request. */
  settle({ modelUsage, total_cost_usd }: ResultEvent): void {
    this.#costUsd = total_cost_usd ?? null;
    if (modelUsage === undefined) return;
    const seen = allInput(this.total);
    this.#messages.clear();
    this.#settled = Object.values(modelUsage).map((model) => ({
      inputTokens: model.inputTokens + model.cacheCreationInputTokens,
      cachedTokens: model.cacheReadInputTokens,
      outputTokens: model.outputTokens,
    }));
    // Taking the earlier calls off a result that lacks them would hide spend from the budget.
    this.#isRunningTotal ??= allInput(this.total) >= allInput(this.#before) + seen;
  }
}

function allInput({ inputTokens, cachedTokens }: Usage): number {
  return (inputTokens ?? 0) + (cachedTokens ?? 0);
}
