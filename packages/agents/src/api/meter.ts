import type { Usage } from "@pawl/engine";
import type { LanguageModelUsage } from "ai";

/** Sums a conversation's requests. A count stays null until some request gives it. */
export class UsageMeter {
  #usage: Usage = { inputTokens: null, cachedTokens: null, outputTokens: null, costUsd: null };

  get tokens(): number {
    const { inputTokens, cachedTokens, outputTokens } = this.#usage;
    return (inputTokens ?? 0) + (cachedTokens ?? 0) + (outputTokens ?? 0);
  }

  /** Returns the new total. The SDK's input count includes what was read from the cache. */
  add({ inputTokens, inputTokenDetails, outputTokens }: LanguageModelUsage): Usage {
    const cached = inputTokenDetails.cacheReadTokens;
    const fresh = inputTokens === undefined ? undefined : inputTokens - (cached ?? 0);
    this.#usage = {
      inputTokens: plus(this.#usage.inputTokens, fresh),
      cachedTokens: plus(this.#usage.cachedTokens, cached),
      outputTokens: plus(this.#usage.outputTokens, outputTokens),
      costUsd: null,
    };
    return this.#usage;
  }
}

function plus(total: number | null, count: number | undefined): number | null {
  return count === undefined ? total : (total ?? 0) + count;
}
