import { unknownUsage, type Activity, type AgentEnding, type Usage } from "@pawl/engine/ports";
import { LongAnswer } from "../long-answer.ts";
import { endingWith, finiteAmong } from "../pending-work.ts";
import type { Exit, StreamReader } from "../provider.ts";
import { howItAnswered, httpEnding, lastingRefusal } from "../service-errors.ts";
import { toolActivity } from "../tool-activity.ts";
import { withCacheApart } from "../usage.ts";
import { geminiEvent, type ResultEvent, type ToolResult, type ToolUse } from "./events.ts";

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

/** Gemini CLI's tools at work, and the commands that it has put in the background. */
class GeminiWork {
  readonly #tools = new Map<string | undefined, ToolUse>();
  #unattended: string[] = [];

  get isBusy(): boolean {
    return this.#tools.size > 0;
  }

  /** No event reports the end of a background command, so this has only those that the agent never checked on. */
  get pending(): string[] {
    return finiteAmong(this.#unattended.map((command) => ({ command, isFollowed: false })));
  }

  start(use: ToolUse): void {
    this.#tools.set(use.tool_id, use);
    if (/shell|background/.test(use.tool_name) && use.parameters.is_background !== true) {
      this.#unattended = [];
    }
  }

  complete({ tool_id, output = "" }: ToolResult): void {
    const command = this.#tools.get(tool_id)?.parameters.command;
    this.#tools.delete(tool_id);
    if (typeof command === "string" && output.startsWith("Command moved to background")) {
      this.#unattended.push(command);
    }
  }
}

interface Retry {
  /** Counts from 1 for each request. */
  attempt: number;
  /** Absent if the API did not answer. */
  status: number | undefined;
}

const notSignedIn = 41;

/** After an API error it exits with the HTTP status, of which a process keeps the low byte. */
const httpStatuses = [401, 402, 403, 404, 408, 429, 500, 502, 503, 504];

/** Reads only the program's own error text, and only where the exit status says too little. */
function classify(
  result: ResultEvent,
  lastError: string,
  exitStatus: number,
  apiError: string,
): AgentEnding {
  const said = result.error?.message || lastError || "an error with no description";
  const reason = `Gemini CLI: ${said}`;
  const status = httpStatuses.find((known) => known % 256 === exitStatus);
  const whole = `${said}\n${apiError}`;
  if (status !== undefined) {
    return httpEnding(status, reason, retryTime(said, result.timestamp), whole);
  }
  if (exitStatus === notSignedIn) return { kind: "sign-in", reason };
  const refusal = lastingRefusal(reason, whole);
  if (refusal !== null) return refusal;
  return { kind: /fetch failed|Model stream ended/.test(said) ? "outage" : "failed", reason };
}

function retryTime(said: string, timestamp = ""): number | null {
  const seconds = Number(/Suggested retry after ([\d.]+)s/.exec(said)?.[1]);
  return Math.ceil(Date.parse(timestamp) + seconds * 1000) || null;
}

/** Gemini CLI tells of a retry on stderr alone. */
function retryIn(line: string): Retry | null {
  const match = /^Attempt (\d+) failed(?:(:)| with (?:status )?(\w{3})\b|\. Retrying)/.exec(line);
  // After its own last attempt it reports the error itself.
  if (match === null || line.endsWith("Max attempts reached")) return null;
  const [, attempt, isQuota, code] = match;
  const status = isQuota ? 429 : Number(code?.replace("xx", "00")) || undefined;
  return { attempt: Number(attempt), status };
}
