import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine/ports";
import { LongAnswer } from "../long-answer.ts";
import { endingWith } from "../pending-work.ts";
import type { Exit, StreamReader } from "../provider.ts";
import { howItAnswered, httpEnding, lastingRefusal } from "../service-errors.ts";
import { toolActivity } from "../tool-activity.ts";
import { withCacheApart } from "../usage.ts";
import { classify, notSignedIn, retryIn } from "./classify.ts";
import { geminiEvent, type ResultEvent } from "./events.ts";
import { GeminiWork } from "./work.ts";

/** These take about 35 seconds. Gemini CLI itself would try ten times, for over three minutes. */
const mostAttempts = 4;

export class GeminiReader implements StreamReader {
  ending: AgentEnding | null = null;
  isFutile = false;
  message = "";
  usage: Usage = unknownUsage;
  /** Text comes in pieces, and a piece may hold half a secret, so it is shown whole. */
  #unshown = "";
  #lastError = "";
  #failure: ResultEvent | null = null;
  /** From stderr, where an error of the API has its name and its codes. */
  #apiError = "";
  readonly #work = new GeminiWork();
  readonly #answer = new LongAnswer();

  get isBusy(): boolean {
    return this.#work.isBusy || this.#answer.isArriving;
  }

  read(json: unknown): Activity[] {
    this.#answer.heard();
    const event = geminiEvent.safeParse(json).data;
    switch (event?.type) {
      case "message":
        this.message += event.content;
        this.#unshown += event.content;
        return [];
      case "tool_use":
        this.message = "";
        this.#work.start(event);
        return [...this.#flush(), toolActivity(event.tool_name, event.parameters)];
      case "tool_result":
        this.#work.complete(event);
        return [];
      case "error":
        this.#lastError = event.message;
        return [];
      case "result":
        return [...this.#flush(), ...this.#readResult(event)];
      case undefined:
        return [];
    }
  }

  readStderr(line: string): Activity[] {
    if (line.startsWith("Error when talking to Gemini API")) this.#apiError = line;
    const retry = retryIn(line);
    if (retry === null || this.ending !== null) return [];
    const { attempt, status } = retry;
    // It takes a spending cap for a rate limit, and would go on trying.
    this.ending = status === 429 ? lastingRefusal(`Gemini CLI: ${line}`, line) : null;
    this.isFutile = this.ending !== null;
    if (this.isFutile) return [];

    const problem = howItAnswered(status);
    if (attempt < mostAttempts) {
      return [{ kind: "text", text: `The API ${problem}; Gemini CLI is trying again.` }];
    }
    const reason = `Gemini CLI: the API ${problem}, ${attempt} times in a row`;
    this.ending = status === 429 ? httpEnding(status, reason, null) : { kind: "outage", reason };
    this.isFutile = true;
    return [];
  }

  readExit({ status }: Exit): Activity[] {
    if (status !== null && this.#failure !== null) {
      this.ending ??= classify(this.#failure, this.#lastError, status, this.#apiError);
    } else if (status === notSignedIn) {
      const reason = "Gemini CLI is not signed in. Run `gemini` once, or set GEMINI_API_KEY.";
      this.ending ??= { kind: "sign-in", reason };
    }
    return this.#flush();
  }

  #readResult(result: ResultEvent): Activity[] {
    // Only the exit status tells what kind of failure it was.
    if (result.status === "success") this.ending = endingWith(this.#work.pending, "Gemini CLI");
    else this.#failure = result;

    // It gives zeros when the API gave no counts.
    if (!result.stats?.total_tokens) return [];
    const { total_tokens, input_tokens, output_tokens, cached } = result.stats;
    // Thinking is billed as output, but is counted only in the total.
    const output = Math.max(output_tokens, total_tokens - input_tokens);
    this.usage = withCacheApart(input_tokens, cached, output);
    return [{ kind: "usage", usage: this.usage }];
  }

  #flush(): Activity[] {
    const text = this.#unshown;
    this.#unshown = "";
    return text.trim() === "" ? [] : [{ kind: "text", text }];
  }
}
