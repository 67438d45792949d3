import { setTimeout } from "node:timers/promises";
import type { AgentEnding, Allowance, Usage } from "@pawl/engine/ports";
import type { LanguageModel, LanguageModelUsage } from "ai";
import type { Reporter } from "../bridge/reporter.ts";
import { addUsage } from "../usage.ts";
import { ask, type Answer, type Question } from "./ask.ts";
import { classify, retryTimeOf } from "./classify.ts";
import { lowerLimit } from "./output-limit.ts";

const pausesMs = [1000, 4000, 10_000, 30_000];
/** A longer wait is left to the engine, which may have a fallback. */
const longestPauseMs = 60_000;

interface ModelSettings {
  model: LanguageModel;
  outputLimit: number | undefined;
  allowance: Allowance | undefined;
}

/** Gets whole answers for one conversation, within its allowance and through brief failures. */
export class ModelClient {
  readonly #settings: ModelSettings;
  readonly #reporter: Reporter;
  #usage: Usage = { inputTokens: null, cachedTokens: null, outputTokens: null, costUsd: null };
  #hasAnswered = false;

  constructor(settings: ModelSettings, reporter: Reporter) {
    this.#settings = { ...settings };
    this.#reporter = reporter;
  }

  async ask(question: Omit<Question, "model" | "maxOutputTokens">): Promise<Answer | AgentEnding> {
    // The engine also retries, but with a new conversation. So only a conversation under way is retried here.
    const pauses = this.#hasAnswered ? [...pausesMs] : [];
    for (;;) {
      const { model, outputLimit, allowance } = this.#settings;
      if (tokenCount(this.#usage) >= (allowance?.tokens ?? Infinity)) return { kind: "budget" };
      const answer = await ask(
        { ...question, model, maxOutputTokens: outputLimit },
        this.#reporter,
      );
      if (answer.usage !== undefined) this.#count(answer.usage);

      const failure = failureOf(answer);
      if (failure === null) {
        this.#hasAnswered = true;
        return answer;
      }
      const lower = lowerLimit(answer.error, outputLimit);
      if (lower !== null) this.#settings.outputLimit = lower;
      else if (!(await this.#waitOut(failure, answer.error, pauses.shift()))) return failure;
    }
  }

  /** The SDK's input count includes what was read from the cache. */
  #count({ inputTokens: all, inputTokenDetails, outputTokens }: LanguageModelUsage): void {
    const cachedTokens = inputTokenDetails.cacheReadTokens;
    const inputTokens = all === undefined ? undefined : all - (cachedTokens ?? 0);
    this.#usage = addUsage(this.#usage, { inputTokens, cachedTokens, outputTokens });
    this.#reporter.usage(this.#usage);
  }

  async #waitOut(failure: AgentEnding, error: unknown, usualMs?: number): Promise<boolean> {
    if (usualMs === undefined) return false;
    if (failure.kind !== "outage" && failure.kind !== "rate-limit") return false;
    const now = Date.now();
    const pauseMs = Math.max(0, (retryTimeOf(error, now) ?? now + usualMs) - now);
    if (pauseMs > longestPauseMs) return false;
    this.#reporter.note(`Trying again after this: ${failure.reason}`);
    this.#reporter.busy(true);
    await setTimeout(pauseMs);
    this.#reporter.busy(false);
    return true;
  }
}

function failureOf({ error, finishReason }: Answer): AgentEnding | null {
  if (error !== undefined) return classify(error, Date.now());
  if (finishReason !== undefined) return null;
  return { kind: "outage", reason: "The model's answer broke off before its end" };
}

function tokenCount({ inputTokens, cachedTokens, outputTokens }: Usage): number {
  return (inputTokens ?? 0) + (cachedTokens ?? 0) + (outputTokens ?? 0);
}
