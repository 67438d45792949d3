import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine";
import { howItAnswered, httpEnding } from "../http-ending.ts";
import type { Exit, StreamReader } from "../provider.ts";
import { toolActivity } from "../tool-activity.ts";
import { classify, notSignedIn } from "./classify.ts";
import { geminiEvent, type ResultEvent } from "./events.ts";
import { retryIn } from "./retry.ts";

/** About 35 seconds' worth. Left alone, it would try ten times in over three minutes. */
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

  read(json: unknown): Activity[] {
    const event = geminiEvent.safeParse(json).data;
    switch (event?.type) {
      case "message":
        this.message += event.content;
        this.#unshown += event.content;
        return [];
      case "tool_use":
        this.message = "";
        return [...this.#flush(), toolActivity(event.tool_name, event.parameters)];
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
    const retry = retryIn(line);
    if (retry === null || this.ending !== null) return [];
    const { attempt, status } = retry;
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
      this.ending ??= classify(this.#failure, this.#lastError, status);
    } else if (status === notSignedIn) {
      const reason = "Gemini CLI is not signed in. Run `gemini` once, or set GEMINI_API_KEY.";
      this.ending ??= { kind: "sign-in", reason };
    }
    return this.#flush();
  }

  #readResult(result: ResultEvent): Activity[] {
    // Only the exit status tells what kind of failure it was.
    if (result.status === "success") this.ending = { kind: "finished" };
    else this.#failure = result;

    // It gives zeros when the API gave no counts.
    if (!result.stats?.total_tokens) return [];
    const { total_tokens, input_tokens, output_tokens, cached } = result.stats;
    this.usage = {
      inputTokens: Math.max(0, input_tokens - cached),
      cachedTokens: cached,
      // Thinking is billed as output, but is counted only in the total.
      outputTokens: Math.max(output_tokens, total_tokens - input_tokens),
      costUsd: null,
    };
    return [{ kind: "usage", usage: this.usage }];
  }

  #flush(): Activity[] {
    const text = this.#unshown;
    this.#unshown = "";
    return text.trim() === "" ? [] : [{ kind: "text", text }];
  }
}
