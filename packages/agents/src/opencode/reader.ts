import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine/ports";
import { LongAnswer } from "../long-answer.ts";
import type { Exit, Stall, StreamReader } from "../provider.ts";
import { httpEnding, lastingRefusal, retryTime } from "../service-errors.ts";
import { toolActivity } from "../tool-activity.ts";
import { addUsage } from "../usage.ts";
import { openCodeEvent, type ErrorEvent, type Step } from "./events.ts";
import { OpenCodeLog } from "./log.ts";

/** OpenCode would retry a cut stream, or a summary that does not help, for ever and without a pause. */
const mostRepeats = 3;

/** Its own back-off is at most 40 seconds. Only a `Retry-After` makes it sleep longer. */
const longestSleepMs = 75_000;

/** There is no event for the end: a session is over after a step that stops with no tool call. */
export class OpenCodeReader implements StreamReader {
  ending: AgentEnding | null = null;
  isFutile = false;
  stall: Stall | null = null;
  message = "";
  usage: Usage = unknownUsage;
  #session: string | undefined;
  /** It may yet recover, so this is the ending only if it exits. */
  #trouble: AgentEnding | null = null;
  #isSummarising = false;
  #hasUsedTool = false;
  #overflows = 0;
  #cutSteps = 0;
  #error: ErrorEvent | null = null;
  readonly #log = new OpenCodeLog();
  readonly #answer = new LongAnswer();

  get isBusy(): boolean {
    return this.#log.isToolAtWork || this.#answer.isArriving;
  }

  read(json: unknown): Activity[] {
    this.#answer.heard();
    const event = openCodeEvent.safeParse(json).data;
    if (event === undefined || this.isFutile) return [];
    this.stall = null;
    switch (event.type) {
      case "step_start":
        this.#session = event.sessionID;
        this.#resume();
        return [];
      case "text":
        if (event.part.synthetic) {
          this.#resume();
          return [];
        }
        this.message += (this.message && "\n") + event.part.text;
        return [{ kind: "text", text: event.part.text }];
      case "tool_use":
        this.#hasUsedTool = true;
        this.#overflows = 0;
        return [toolActivity(event.part.tool, event.part.state?.input ?? {})];
      case "step_finish":
        this.#finishStep(event.part.reason);
        return this.#count(event.part);
      case "error":
        this.#readError(event);
        return [];
    }
  }

  readStderr(line: string): Activity[] {
    this.#log.read(line);
    if (line.includes(" message=stream ")) this.#answer.heard();
    if (!/^timestamp=\S+ level=ERROR \S+ message="stream error" .* small=false /.test(line)) {
      return [];
    }
    // A sub-agent's errors are ignored. Its steps are not printed, so nothing would show that it
    // has recovered.
    if (this.#session !== undefined && !line.includes(this.#session)) return [];
    const said = / error\.error="(?:AI_\w+: )?(.*)"/.exec(line)?.[1] ?? "an error";
    const reason = `OpenCode was told to wait: ${said}`;
    this.stall = { afterMs: longestSleepMs, ending: { kind: "rate-limit", reason, until: null } };
    return [{ kind: "text", text: `A request of OpenCode's failed: ${said}` }];
  }

  readExit({ status }: Exit): Activity[] {
    if (status === null) return [];
    const { failure, errorLines } = this.#log;
    // The log comes by another pipe, so only now is it sure to be whole.
    this.ending ??= this.#error === null ? this.#trouble : classify(this.#error, failure);
    if (errorLines === null) return [];
    const reason = `OpenCode exited with status ${status} and no result\n${errorLines}`;
    this.ending ??= { kind: "failed", reason: reason.trim() };
    return [];
  }

  #resume(): void {
    this.ending = null;
    this.message = "";
    this.#trouble = null;
    this.#error = null;
    this.#hasUsedTool = false;
  }

  #finishStep(reason: string): void {
    const isOver = !this.#hasUsedTool && !this.#isSummarising && reason !== "tool-calls";
    this.#isSummarising = false;
    this.#cutSteps = isOver && reason === "unknown" ? this.#cutSteps + 1 : 0;
    if (!isOver) return;

    if (reason === "stop") {
      this.ending = { kind: "finished" };
    } else if (reason === "unknown") {
      this.#trouble ??= { kind: "outage", reason: "OpenCode: the model's answers were cut short" };
      if (this.#cutSteps >= mostRepeats) this.#giveUp();
    } else {
      this.#trouble ??= { kind: "failed", reason: `OpenCode: the model stopped (${reason})` };
    }
  }

  #count(step: Step): Activity[] {
    const usage = withStep(this.usage, step);
    if (usage === this.usage) return [];
    this.usage = usage;
    return [{ kind: "usage", usage }];
  }

  #readError(event: ErrorEvent): void {
    this.#error = event;
    this.#trouble = classify(event);
    if (event.error.name !== "ContextOverflowError") return;
    this.#isSummarising = true;
    if (++this.#overflows >= mostRepeats) this.#giveUp();
  }

  #giveUp(): void {
    this.ending = this.#trouble;
    this.isFutile = true;
  }
}

/** The usage with one more step. A step that was cut short has only zeros, and tells nothing. */
function withStep(usage: Usage, { tokens, cost }: Step): Usage {
  if (tokens === undefined) return usage;
  const input = tokens.input + tokens.cache.write;
  const output = tokens.output + tokens.reasoning;
  if (input + tokens.cache.read + output === 0) return usage;

  const costSoFar = usage.inputTokens === null ? 0 : usage.costUsd;
  // OpenCode gives 0 for a model that it has no price for.
  const costUsd = costSoFar === null || cost === 0 ? null : costSoFar + cost;
  const step = { inputTokens: input, cachedTokens: tokens.cache.read, outputTokens: output };
  return { ...addUsage(usage, step), costUsd };
}

/** `logged` is the failure that its log has, which the event of an unknown error only points to. */
function classify({ error: { name, data }, timestamp }: ErrorEvent, logged?: string): AgentEnding {
  const cause = (name === "UnknownError" && logged) || data?.message || name;
  const reason = `OpenCode: ${cause || "an error with no description"}`;
  if (name === "ProviderAuthError") return { kind: "sign-in", reason };
  const said = [name, reason, data?.responseBody].join("\n");
  if (data?.statusCode === undefined) {
    if (data?.isRetryable) return { kind: "outage", reason };
    return lastingRefusal(reason, said) ?? { kind: "failed", reason };
  }
  const until = retryTime(data.responseHeaders?.["retry-after"], timestamp ?? Number.NaN);
  return httpEnding(data.statusCode, reason, until, said);
}
